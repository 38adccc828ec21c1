// Node's functions that have no side effect. The host runs them for the guest.
import { format, inspect } from "node-inspect-extracted";
import { basename, dirname, extname, isAbsolute, join, normalize, resolve } from "pathe";
import { ROOT } from "./protocol.ts";
import { parseValues } from "./wire.ts";

const FUNCTIONS = new Map<string, (...values: string[]) => unknown>([
  ["path.join", join],
  ["path.resolve", (...parts) => resolve(ROOT, ...parts)],
  ["path.normalize", normalize],
  ["path.dirname", dirname],
  ["path.basename", basename],
  ["path.extname", extname],
  ["path.isAbsolute", isAbsolute],
  ["url.href", (address, base) => new URL(address, base).href],
  ["util.format", format],
  ["util.inspect", (value) => inspect(value)],
]);

export function runNodeFunction(name: string, encodedValues: string): string {
  return JSON.stringify(FUNCTIONS.get(name)?.(...(parseValues(encodedValues) as string[])) ?? null);
}
