// Checks are not type-checked when they run, so a helper says for itself what it was wrongly given.
import { inspect } from "node-inspect-extracted";

const KINDS = {
  text: (value: unknown) => typeof value === "string",
  "a number": (value: unknown) => typeof value === "number",
  "a function": (value: unknown) => typeof value === "function",
  "an array": Array.isArray,
  "an object": (value: unknown) => typeof value === "object" && value !== null,
  nothing: (value: unknown) => value === undefined,
};

type Kind = keyof typeof KINDS;

/** Each argument is under its name, with the kinds of value that it may be. */
export function demand(helper: string, wanted: Record<string, [unknown, ...Kind[]]>): void {
  for (const name in wanted) {
    const [value, ...kinds] = wanted[name];
    if (kinds.some((kind) => KINDS[kind](value))) continue;
    const got = inspect(value, { depth: 0, breakLength: Infinity, maxStringLength: 40 });
    throw new Error(`${helper} wants ${kinds.join(" or ")} for "${name}", and got ${got}`);
  }
}
