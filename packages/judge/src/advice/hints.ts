// Hints for a failed check that come from the code and the fault, and not from the assignment.
import { Fault, type Place, type Remark } from "@bingo-kit/sandbox";
import type { Assignment } from "../assignment.ts";
import type { Code } from "../code/analyse.ts";
import { quotePlace } from "@bingo-kit/sandbox/syntax";
import { describeAdvice } from "./problems.ts";
import type { Suspicion } from "./suspicions.ts";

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

export function hintForFault(
  fault: Fault,
  remarks: readonly Remark[],
  code: Code,
  { instead = {} }: Assignment,
): string | undefined {
  if (fault.namesake) return NOT_A_METHOD[fault.namesake];
  if (fault.kind !== "threw") return undefined;

  const lacking = remarks.find(
    (remark) => remark.kind === "lacking" && fault.message.includes(remark.name),
  );
  if (lacking && "name" in lacking) {
    const tool = Object.keys(instead).find((name) => lacking.name.startsWith(name));
    if (tool) return instead[tool];
    return PART_OF_NODE.test(lacking.name)
      ? `Node has ${lacking.name}, but the checks lack it. Can you do without it?`
      : undefined;
  }

  const [place] = fault.places;
  const advice = code.problems.find((problem) => isSameLine(problem.place, place))?.advice;
  if (advice) return describeAdvice(advice);
  const index = /because (.+)\[(-?\d+)\] is undefined, and its length is (\d+)$/.exec(
    fault.message,
  );
  if (!index || Number(index[3]) === 0)
    return index ? `${index[1]} is still empty. Where does it get its items?` : undefined;
  const [, array, at, length] = index;
  const isPastEnd = Number(at) >= Number(length) || Number(at) < 0;
  return isPastEnd
    ? `The indexes of ${array} go from 0 to ${Number(length) - 1}. Where does your loop start and stop?`
    : undefined;
}

/** Those in a function that the failing case called, or that its fault passed through. */
export function suspicionsAbout(
  error: unknown,
  called: readonly string[],
  code: Code,
): Suspicion[] {
  const lines = error instanceof Fault ? error.places : [];
  const isNear = ({ place, within }: Suspicion): boolean =>
    called.includes(within ?? "") || lines.some((line) => isSameLine(line, place));
  return code.findSuspicions().filter(isNear);
}

export function describeSuspicion({ place, say }: Suspicion): string {
  return `${say}\n  ${quotePlace(place)}`;
}

function isSameLine(a: Place, b: Place | undefined): boolean {
  return a.path === b?.path && a.line === b.line;
}
