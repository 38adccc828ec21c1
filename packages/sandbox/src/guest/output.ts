import { allowanceFor, LIMITS } from "../limits.ts";
import type { ConsoleMethod } from "../protocol.ts";
import { stop, used } from "./budget.ts";
import { host } from "./host.ts";
import { invoke, join, stringify } from "./originals.ts";
import { encode } from "./values.ts";

/** These go to standard error or hold timings, and neither is part of a program's output. */
const SILENT_METHODS = [
  "trace",
  "assert",
  "clear",
  "time",
  "timeLog",
  "timeEnd",
  "timeStamp",
  "profile",
  "profileEnd",
];

/** The host gives back the steps that a print earns only once it has crossed. */
const MOST_ALLOWANCE_HELD = 20_000;

/**
 * Each print's method and then its text. A call to the host costs several times what a print does,
 * so prints cross together. The list has no prototype, so a program's `toJSON` cannot reach it.
 */
const held = Object.setPrototypeOf([], null) as string[];
let allowanceHeld = 0;
let isHolding = false;

export function holdPrints(holds: boolean): void {
  isHolding = holds;
}

export function takePrints(): string {
  const json = held.length > 0 ? stringify(held) : "[]";
  held.length = allowanceHeld = 0;
  return json;
}

export function sendPrints(): void {
  if (held.length > 0) host.print(takePrints());
}

export function print(method: ConsoleMethod, text: string): void {
  const allowance = allowanceFor(text);
  used.charactersPrinted += text.length;
  used.work -= allowance;
  if (++used.prints > LIMITS.printsPerCall) stop("output");
  if (used.charactersPrinted > LIMITS.charactersPrintedPerCall) stop("output");
  held[held.length] = method;
  held[held.length] = text;
  allowanceHeld += allowance;
  if (!isHolding || allowanceHeld > MOST_ALLOWANCE_HELD) sendPrints();
}

function formatted(method: ConsoleMethod): (...values: unknown[]) => void {
  return (...values) => print(method, encode(values, "copies"));
}

/** Whether the values need no formatting, which is true of nearly all that programs print. */
function arePlain(values: unknown[]): boolean {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value !== "string" && (typeof value !== "number" || value === 0)) return false;
  }
  return !(values.length > 1 && typeof values[0] === "string" && values[0].includes("%"));
}

function log(...values: unknown[]): void {
  if (arePlain(values)) print("line", invoke(join, values, " ") as string);
  else print("log", encode(values, "copies"));
}

export function createConsole(): object {
  return {
    ...Object.fromEntries(SILENT_METHODS.map((method) => [method, () => undefined])),
    log,
    info: log,
    debug: log,
    dirxml: log,
    error: formatted("error"),
    warn: formatted("error"),
    table: formatted("table"),
    dir: formatted("dir"),
    count: formatted("count"),
    countReset: formatted("countReset"),
    group: formatted("group"),
    groupCollapsed: formatted("group"),
    groupEnd: formatted("groupEnd"),
  };
}
