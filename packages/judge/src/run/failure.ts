import { Fault } from "@bingo-kit/sandbox";
import { dequal } from "dequal";
import { inspect } from "node-inspect-extracted";

interface Advice {
  /** The id of one of the assignment's mistakes, whose hint is then shown. */
  mistake?: string;
  /** A hint for a slip that has no id. */
  hint?: string;
}

/** The program ran, and did the wrong thing. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly advice: Advice,
  ) {
    super(message);
  }
}

/** The check cannot tell right from wrong until something else works. */
export class Blocked extends Error {}

/** The input that was in use when an error was thrown. */
export const inputOf = new WeakMap<object, string>();

export function fail(message: string, advice: Advice = {}): never {
  throw new Failure(message, advice);
}

export function block(message: string): never {
  throw new Blocked(message);
}

export function expectEqual(
  what: string,
  actual: unknown,
  expected: unknown,
  advice?: Advice,
): void {
  if (dequal(actual, expected)) return;
  fail(`${what}: expected ${show(expected)}, got ${show(actual)}`, advice);
}

/** Shows `input` above any failure or fault in `action`. */
export function showing<Result>(input: () => string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && !inputOf.has(error)) inputOf.set(error, input());
    throw error;
  }
}

/** The result of `action`, or undefined if the program throws or lacks a method. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Fault && (error.kind === "threw" || error.kind === "missing"))
      return undefined;
    throw error;
  }
}

/** A value on one line, with strings in double quotes so that stray spaces can be seen. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return inspect(value, { breakLength: Infinity, compact: true, maxStringLength: 200 });
}
