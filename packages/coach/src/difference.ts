// Says how a value differs from the one that was expected.
import { dequal } from "dequal";
import { inspect } from "node-inspect-extracted";

/** Longer values are hard to compare by eye. */
const MAX_LENGTH = 60;

/** A value on one line, with strings in double quotes so that stray spaces can be seen. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return inspect(value, { breakLength: Infinity, compact: true, maxStringLength: 200 });
}

export function describeDifference(
  what: string,
  actual: unknown,
  expected: unknown,
): { message: string; hint?: string } {
  const [path, got, wanted] = firstDifference(actual, expected);
  const hint =
    sharesRows(actual) && !sharesRows(expected)
      ? "Its rows are all the very same array. How many row arrays does your code really create?"
      : hintFor(got, wanted);
  const isShort = show(actual).length + show(expected).length <= 2 * MAX_LENGTH;
  if (isShort || path === "")
    return { message: `${what}: expected ${show(expected)}, got ${show(actual)}`, hint };
  return {
    message: `${what} first differs at ${path}: expected ${show(wanted)}, got ${show(got)}`,
    hint,
  };
}

function firstDifference(
  actual: unknown,
  expected: unknown,
  path = "",
): [string, unknown, unknown] {
  if (!Array.isArray(actual) || !Array.isArray(expected)) return [path, actual, expected];
  if (actual.length !== expected.length) return [`${path}.length`, actual.length, expected.length];
  const at = expected.findIndex((item, index) => !dequal(actual[index], item));
  return firstDifference(actual[at], expected[at], `${path}[${at}]`);
}

function sharesRows(value: unknown): boolean {
  return (
    Array.isArray(value) && value.length > 1 && Array.isArray(value[0]) && new Set(value).size === 1
  );
}

function hintFor(got: unknown, wanted: unknown): string | undefined {
  if (typeof got !== "string") return undefined;
  if (typeof wanted === "number" && got.trim() === String(wanted))
    return "The quotes show that this is still text. What turns digits into a number?";
  return got.trim() === wanted
    ? "The text is right, but has white space around it. Would trim() help?"
    : undefined;
}
