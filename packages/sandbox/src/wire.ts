import { inspect } from "node-inspect-extracted";
import { Handle } from "./handle.ts";
import type { Tagged, Wire } from "./protocol.ts";

export function toWire(values: readonly unknown[]): { wires: Wire[]; hasTags: boolean } {
  let hasTags = false;
  function convert(value: unknown): Wire {
    if (Array.isArray(value)) return value.map(convert);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value) && !Object.is(value, -0)) return value;
    hasTags = true;
    return tag(value);
  }
  function tag(value: unknown): Tagged {
    if (value === undefined) return { $: "undefined" };
    if (typeof value === "number") return { $: "number", text: inspect(value) };
    if (value instanceof Handle) return { $: "handle", id: value.id, text: "" };
    if (typeof value !== "object")
      throw new TypeError(`A ${typeof value} cannot enter the sandbox.`);
    const entries = Object.entries(value as object).map(([key, item]): [string, Wire] => [
      key,
      convert(item),
    ]);
    return { $: "object", text: "Object", entries };
  }
  return { wires: values.map(convert), hasTags };
}

/** The arguments of a call that the guest has made. */
export function parseValues(encoded: string): unknown[] {
  return fromWire(JSON.parse(encoded) as Wire) as unknown[];
}

/** Builds values that Node prints as it would print the originals. None of them holds guest code. */
export function fromWire(root: Wire, handleFor?: (id: number, label: string) => Handle): unknown {
  const seen: unknown[] = [];
  const remember = <Container>(container: Container): Container => {
    seen.push(container);
    return container;
  };

  function revive(wire: Wire): unknown {
    if (typeof wire !== "object" || wire === null) return wire;
    if (Array.isArray(wire)) {
      const items = remember(new Array<unknown>(wire.length));
      wire.forEach((item, index) => {
        if (!isHole(item)) items[index] = revive(item);
      });
      return items;
    }
    switch (wire.$) {
      case "undefined":
      case "hole":
        return undefined;
      case "number":
        return Number(wire.text);
      case "bigint":
        return BigInt(wire.text);
      case "date":
        return new Date(Number(wire.text));
      case "function":
        return named(() => undefined, wire.text);
      case "opaque":
        return {
          [Symbol.for("nodejs.util.inspect.custom")]: () => wire.text,
          toString: () => wire.text,
        };
      case "handle":
        return handleFor?.(wire.id, wire.text);
      case "again":
        return seen[wire.id];
      case "Map":
      case "Set": {
        const collection = remember(wire.$ === "Map" ? new Map() : new Set());
        for (const [key, item] of wire.entries.map((entry) => entry.map(revive))) {
          if (collection instanceof Map) collection.set(key, item);
          else collection.add(item);
        }
        return collection;
      }
      case "object": {
        const object = remember<object>(
          wire.text === "Object" ? {} : new (named(class extends Object {}, wire.text))(),
        );
        for (const [key, item] of wire.entries) {
          Object.defineProperty(object, key, { value: revive(item), enumerable: true });
        }
        return object;
      }
    }
  }
  return revive(root);
}

function isHole(wire: Wire): boolean {
  return typeof wire === "object" && wire !== null && "$" in wire && wire.$ === "hole";
}

function named<Target>(target: Target, name: string): Target {
  return Object.defineProperty(target, "name", { value: name });
}
