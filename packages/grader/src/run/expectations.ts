import { describeDifference, show } from "@bingo-kit/coach";
import { demand, Fault } from "@bingo-kit/sandbox";
import { dequal } from "dequal";
import { fail, inFull, type Advice } from "./failure.ts";

export function expectEqual(
  what: string,
  ...values: [actual: unknown, expected: unknown, advice?: Advice]
): void {
  demand("expectEqual", { what: [what, "text"] });
  if (values.length < 2)
    throw new Error("expectEqual wants three values: what, actual and expected");
  const [actual, expected, advice = {}] = values;
  if (dequal(actual, expected)) return;
  const { message, hint } = describeDifference(what, actual, expected);
  fail(message, { hint, ...inFull(advice) });
}

export function expectClose(
  what: string,
  actual: unknown,
  expected: number,
  tolerance: number,
  advice?: Advice,
): void {
  demand("expectClose", {
    what: [what, "text"],
    expected: [expected, "a number"],
    tolerance: [tolerance, "a number"],
  });
  if (typeof actual === "number" && Math.abs(actual - expected) <= tolerance) return;
  fail(`${what}: expected ${expected}, give or take ${tolerance}, got ${show(actual)}`, advice);
}

/** Fails unless the program throws on purpose. Gives what it threw, such as "Error: too much". */
export function expectThrows(what: string, action: () => unknown, advice?: Advice): string {
  demand("expectThrows", { what: [what, "text"], action: [action, "a function"] });
  try {
    action();
  } catch (error) {
    if (!(error instanceof Fault) || !error.thrown || isCrash(error)) throw error;
    return error.thrown.text;
  }
  fail(`${what}: expected it to throw an error, and it did not`, advice);
}

/** The engine throws these of itself, on a line that makes no error. So may a file that is loading. */
function isCrash({ phase, thrown, places }: Fault): boolean {
  const isMade = /\bthrow\b|Error\(/.test(places.at(0)?.text ?? "");
  return (
    phase === "load" || (["TypeError", "ReferenceError"].includes(thrown?.name ?? "") && !isMade)
  );
}
