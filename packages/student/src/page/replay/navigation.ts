// Questions about a trace, for moving through it.
import type { Shown } from "@bingo-kit/basics";
import type { TraceStep } from "@bingo-kit/coach";

/** Undefined if the variable does not exist at that step. */
export function valueAt(step: TraceStep | undefined, name: string): Shown | undefined {
  return (
    step?.values[step.site.variables.findIndex((variable) => variable.name === name)] ?? undefined
  );
}

/** The next step that is at most this deep in calls, or else the last. */
export function nextWithin(steps: readonly TraceStep[], index: number, depth: number): number {
  const found = steps.findIndex((step, at) => at > index && step.depth <= depth);
  return found < 0 ? steps.length - 1 : found;
}

/** The next step of this call at which the variable has another value. */
export function nextChange(
  steps: readonly TraceStep[],
  index: number,
  name: string,
): number | undefined {
  const { depth } = steps[index];
  const value = valueAt(steps[index], name);
  for (let at = index + 1; at < steps.length && steps[at].depth >= depth; at++) {
    if (steps[at].depth > depth) continue;
    if (steps[at].previous === undefined) break;
    if ((valueAt(steps[at], name) ?? value) !== value) return at;
  }
  return undefined;
}

/** The indexes of the steps at which each call under way stands, the outermost first. */
export function callStack(steps: readonly TraceStep[], index: number | undefined): number[] {
  return index === undefined ? [] : [...callStack(steps, steps[index].caller), index];
}

/** The items of `name` that a line such as `sum += card[row][2]` is about to use, as lists of keys. */
export function itemsUsed(step: TraceStep, line: string, name: string): string[][] {
  const accesses = [...line.matchAll(/([\w.#]+)((?:\[\w+\])+)/g)].filter(
    ([, list]) => list === name,
  );
  return accesses.map(([, , indexes]) =>
    Array.from(indexes.matchAll(/\w+/g), ([index]) => {
      const value = valueAt(step, index);
      return typeof value === "string" ? value : index;
    }),
  );
}
