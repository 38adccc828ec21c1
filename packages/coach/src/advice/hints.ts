// Hints for a fault that come from the code, and not from the assignment.
import type { Fault } from "@bingo-kit/sandbox";
import { describeAdvice, type Problem } from "./problems.ts";

const NOT_A_METHOD = {
  field:
    "A field has that name, in place of a method. Give the field another name, and write the method.",
  getter: "A getter has that name, in place of a method. Take away the `get` in front of it.",
  static: "A static method has that name. Take away `static`, so that each object has it.",
  instance: "A method of each object has that name. Put `static` in front of it.",
};

/** What Node itself has, as opposed to a package. */
const PART_OF_NODE =
  /^([A-Z]|to[A-Z]|(process|fs|path|util|os|url|assert|crypto|readline|events|stream|timers|child_process|fetch|setInterval)\b)/;

/** `instead` says what to use in place of a module that the checks lack. */
export function hintForFault(
  { namesake, thrown, places }: Fault,
  problems: readonly Problem[],
  instead: Record<string, string> = {},
): string | undefined {
  if (namesake) return NOT_A_METHOD[namesake];
  if (!thrown) return undefined;

  const { cause } = thrown;
  if (cause?.kind === "lacking") {
    const tool = Object.keys(instead).find((name) => cause.name.startsWith(name));
    if (tool) return instead[tool];
    return PART_OF_NODE.test(cause.name)
      ? `Node has ${cause.name}, but the checks lack it. Can you do without it?`
      : undefined;
  }

  const { path, line } = places.at(0) ?? {};
  const advice = problems.find(({ place }) => place.path === path && place.line === line)?.advice;
  if (advice) return describeAdvice(advice);

  if (!cause) return undefined;
  const { list, index, length } = cause;
  if (length === 0) return `${list} is still empty. Where does it get its items?`;
  return index >= length || index < 0
    ? `The indexes of ${list} go from 0 to ${length - 1}. Where does your loop start and stop?`
    : undefined;
}
