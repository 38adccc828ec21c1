import { LIMITS } from "../limits.ts";
import { stop, used } from "./budget.ts";
import { invoke, join, stringify } from "./originals.ts";
import { encode } from "./values.ts";

/** Finished pieces as JSON, each followed by a comma: a text, or a console call for Node to format. */
let pieces = "";
let text = "";
/** Inside a group every line is indented, which is left to Node too. */
let hasGrouped = false;

export function clearOutput(): void {
  pieces = text = "";
}

export function takeOutput(): string {
  const taken = `[${pieces}${stringify(text)}]`;
  clearOutput();
  return taken;
}

export function write(chunk: string): void {
  chargeOutput(chunk);
  text += chunk;
}

function chargeOutput(chunk: string): void {
  used.charactersPrinted += chunk.length;
  if (used.charactersPrinted > LIMITS.charactersPrintedPerCall) stop("output");
}

function leaveToNode(method: string, values: unknown[]): void {
  const call = `["${method}",${encode(values, "copies")}]`;
  chargeOutput(call);
  pieces += `${stringify(text)},${call},`;
  text = "";
}

/** The line for values that need no formatting, which is nearly all that programs print. */
function plainLine(values: unknown[]): string | undefined {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value !== "string" && (typeof value !== "number" || value === 0)) return undefined;
  }
  const isFormat = values.length > 1 && typeof values[0] === "string" && values[0].includes("%");
  return isFormat ? undefined : (invoke(join, values, " ") as string);
}

function log(...values: unknown[]): void {
  const line = hasGrouped ? undefined : plainLine(values);
  if (line === undefined) leaveToNode("log", values);
  else write(`${line}\n`);
}

export function createConsole(): object {
  const methods: Record<string, (...values: unknown[]) => void> = { log, info: log, debug: log };
  for (const method of ["table", "dir", "count", "group", "groupCollapsed", "groupEnd"]) {
    methods[method] = (...values) => {
      hasGrouped ||= method === "group" || method === "groupCollapsed";
      leaveToNode(method, values);
    };
  }
  // These go to standard error or hold timings, and neither is part of a program's output.
  for (const method of [
    "error",
    "warn",
    "trace",
    "assert",
    "clear",
    "time",
    "timeLog",
    "timeEnd",
  ]) {
    methods[method] = () => undefined;
  }
  return methods;
}
