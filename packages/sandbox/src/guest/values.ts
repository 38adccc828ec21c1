// Text is joined with + here. A template calls `concat`, which is slower, and which a program can replace.
import type { Tagged, Wire } from "../protocol.ts";
import { chargeWork, sizeOf } from "./budget.ts";
import {
  getPrototypeOf,
  indexOf,
  invoke,
  is,
  isArray,
  isFinite,
  join,
  keys,
  Original,
  stringify,
} from "./originals.ts";

const MAX_DEPTH = 50;
const UNDEFINED = '{"$":"undefined"}';

/** The values that the host holds handles to, by id. */
export const held: unknown[] = [];

/** How an instance or a function travels: as a handle, or as a copy of its fields for printing. */
type Mode = "handles" | "copies";

export function encodeHandle(value: unknown): string {
  const id = indexIn(held, value);
  if (id < 0) held[held.length] = value;
  const text = stringify(className(value));
  return '{"$":"handle","id":' + stringify(id < 0 ? held.length - 1 : id) + ',"text":' + text + "}";
}

export function encode(value: unknown, mode: Mode, seen: unknown[] = [], depth = 0): string {
  switch (typeof value) {
    case "number":
      if (is(value, -0)) return tagged("number", "-0");
      return isFinite(value) ? Original.String(value) : tagged("number", value);
    case "string":
      chargeWork(sizeOf(value));
      return stringify(value);
    case "boolean":
      return value ? "true" : "false";
    case "undefined":
      return UNDEFINED;
    case "bigint":
      return tagged("bigint", Original.String(value));
    case "symbol":
      return tagged("opaque", Original.String(value));
    case "function":
      return mode === "handles" ? encodeHandle(value) : tagged("function", value.name);
    case "object":
      return value === null ? "null" : encodeObject(value, mode, seen, depth + 1);
  }
}

function encodeObject(value: object, mode: Mode, seen: unknown[], depth: number): string {
  if (depth > MAX_DEPTH) return tagged("opaque", "...");
  if (!isArray(value)) {
    if (value instanceof Original.Date) return tagged("date", value.getTime());
    if (value instanceof Original.Error || value instanceof Original.RegExp) {
      return tagged("opaque", Original.String(value));
    }
    const isPlain = getPrototypeOf(value) === Original.Object.prototype && indexIn(held, value) < 0;
    if (mode === "handles" && !isPlain) return encodeHandle(value);
  }

  const earlier = indexIn(seen, value);
  if (earlier >= 0) return '{"$":"again","id":' + stringify(earlier) + "}";
  seen[seen.length] = value;

  let items = "";
  if (isArray(value)) {
    if (isPlainList(value)) return "[" + (invoke(join, value) as string) + "]";
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      if (index > 0) items += ",";
      if (item !== undefined) items += encode(item, mode, seen, depth);
      else items += index in value ? UNDEFINED : '{"$":"hole"}';
    }
    return "[" + items + "]";
  }

  const addEntry = (item: unknown, key: unknown): void => {
    items += (items ? ",[" : "[") + encode(key, mode, seen, depth);
    items += "," + encode(item, mode, seen, depth) + "]";
  };
  if (value instanceof Original.Map || value instanceof Original.Set) {
    value.forEach(addEntry);
    return (
      '{"$":"' + (value instanceof Original.Map ? "Map" : "Set") + '","entries":[' + items + "]}"
    );
  }
  const names = keys(value);
  for (let index = 0; index < names.length; index++) {
    addEntry((value as Record<string, unknown>)[names[index]], names[index]);
  }
  return '{"$":"object","text":' + stringify(className(value)) + ',"entries":[' + items + "]}";
}

/** Most of what crosses is lists of ordinary numbers or booleans, which `join` writes far faster. */
function isPlainList(list: unknown[]): boolean {
  for (let index = list.length - 1; index >= 0; index--) {
    const item = list[index];
    const isPlain =
      typeof item === "number" ? (item >= 1 ? item < 1e9 : is(item, 0)) : typeof item === "boolean";
    if (!isPlain) return false;
  }
  return true;
}

/** Undoes the host's encoding of arguments, in place. */
export function decode(wire: Wire): unknown {
  if (typeof wire !== "object" || wire === null) return wire;
  if (isArray(wire)) {
    const items: unknown[] = wire;
    for (let index = 0; index < wire.length; index++) {
      if (typeof wire[index] === "object") items[index] = decode(wire[index]);
    }
    return items;
  }
  if (wire.$ === "handle") return held[wire.id];
  if (wire.$ === "number") return +wire.text;
  if (wire.$ !== "object") return undefined;
  const object: Record<string, unknown> = {};
  for (let index = 0; index < wire.entries.length; index++) {
    object[wire.entries[index][0]] = decode(wire.entries[index][1]);
  }
  return object;
}

function tagged(tag: Tagged["$"], text: unknown): string {
  return '{"$":"' + tag + '","text":' + stringify(Original.String(text)) + "}";
}

function className(value: unknown): string {
  const { constructor } = Original.Object(value) as { constructor?: { name: unknown } };
  return Original.String(
    typeof value === "function" ? value.name : (constructor?.name ?? "Object"),
  );
}

function indexIn(list: unknown[], value: unknown): number {
  return invoke(indexOf, list, value) as number;
}
