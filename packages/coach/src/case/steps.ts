// Picks the steps that make up a failing case out of all that a check has asked of the program.
import { Handle, type Step } from "@bingo-kit/sandbox";

/** One case of a check: its input, and the requests that it made of the program. */
export interface CaseRecord {
  input?: () => string;
  /** The last step before the case began. */
  before?: Step;
  last?: Step;
}

/** Everything since the program started, as far as the case's last call. */
export function allSteps({ last }: CaseRecord): Step[] {
  const steps: Step[] = [];
  for (let step = last; step; step = step.previous) steps.push(step);
  steps.reverse();
  return steps.slice(0, steps.findLastIndex(isAction) + 1);
}

/** The last call, with what made its objects and what the case has done to them. */
export function caseSteps(record: CaseRecord): Step[] {
  const steps = allSteps(record);
  const start = record.before ? steps.indexOf(record.before) + 1 : 0;
  const involved = new Set<Handle>();
  const chosen: Step[] = [];
  for (const [index, step] of [...steps.entries()].reverse()) {
    const objects = handlesIn([step.target, step.command.values]).filter(
      ({ kind }) => kind !== "module",
    );
    const makesOne =
      handlesIn([step.result]).some((handle) => involved.has(handle)) &&
      step.command.operation !== "callEach";
    const changesOne =
      index >= start && isAction(step) && objects.some((handle) => involved.has(handle));
    if (chosen.length > 0 && !makesOne && !changesOne) continue;
    chosen.unshift(step);
    for (const handle of handlesIn([step.target, step.command.values, step.seed]))
      involved.add(handle);
  }
  return chosen;
}

/** The names of the functions, methods and classes that the steps call. */
export function namesCalledIn(steps: readonly Step[]): string[] {
  return steps.flatMap(({ command }) =>
    "names" in command ? command.names : "name" in command ? command.name : [],
  );
}

export function handlesIn(values: readonly unknown[] = []): Handle[] {
  return values.flatMap((value) => {
    if (value instanceof Handle) return value;
    return Array.isArray(value) ? handlesIn(value) : [];
  });
}

/** Reading a value is not part of a case, and nor is a list of calls that all give one. */
function isAction({ command, result, fault }: Step): boolean {
  if (command.operation === "get" || command.operation === "read") return false;
  return (
    command.operation !== "callEach" ||
    fault !== undefined ||
    command.names.some((_, at) => (result as unknown[])[at] === undefined)
  );
}
