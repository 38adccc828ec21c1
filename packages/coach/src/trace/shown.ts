import type { Shown } from "@bingo-kit/basics";
import { show } from "../difference.ts";
import { asWritten } from "./private-names.ts";

const MAX_ENTRIES = 100;
const MAX_DEPTH = 10;

/** Turns values into what a page draws. Most are the same as a step before, and are kept once. */
export class ShownValues {
  private readonly known = new Map<string, Shown>();

  of(value: unknown): Shown {
    const shown = toShown(value, []);
    if (typeof shown === "string") return shown;
    const key = JSON.stringify(shown);
    if (!this.known.has(key)) this.known.set(key, shown);
    return this.known.get(key) ?? shown;
  }
}

function toShown(value: unknown, holders: unknown[]): Shown {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return show(value);
  const label = Array.isArray(value) ? "" : value.constructor.name;
  if (holders.includes(value) || holders.length >= MAX_DEPTH) return `${label}…`;

  const isList = Array.isArray(value) || value instanceof Set;
  const all = entriesOf(value);
  const entries = all
    .slice(0, MAX_ENTRIES)
    .map(([key, item]): [string, Shown] => [
      asWritten(String(key)),
      toShown(item, [...holders, value]),
    ]);
  if (all.length > MAX_ENTRIES) entries.push(["…", `${all.length - MAX_ENTRIES} more`]);
  if (!isList && label === "Object" && entries.length === 0) return show(value);
  return { kind: isList ? "list" : "object", label, entries };
}

function entriesOf(value: object): [unknown, unknown][] {
  if (value instanceof Map) return Array.from(value, ([key, item]) => [show(key), item]);
  if (!Array.isArray(value) && !(value instanceof Set)) return Object.entries(value);
  // Spreading shows the holes of an array, and `entries` what was put at an index such as -1.
  const strays = Object.entries(value).filter(([key]) => !/^\d+$/.test(key));
  return [...[...(value as unknown[])].entries(), ...strays];
}
