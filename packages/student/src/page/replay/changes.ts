// What the line before a step changed.
import type { Shown } from "@bingo-kit/basics";
import type { TraceStep } from "@bingo-kit/coach";
import { valueAt } from "./navigation.ts";

interface Change {
  /** As the code would name it, such as `this.marks[2][3]`. */
  name: string;
  /** Undefined for a list or an object that is new, or has lost a part. */
  value?: string;
}

export function changesAt(steps: readonly TraceStep[], index: number): Change[] {
  const step = steps[index];
  if (step.previous === undefined) return [];
  const previous = steps[step.previous];
  return step.site.variables.flatMap(({ name }) => {
    const value = valueAt(step, name);
    return value === undefined ? [] : changesIn(name, valueAt(previous, name), value);
  });
}

export function changesIn(name: string, before: Shown | undefined, after: Shown): Change[] {
  if (before === after) return [];
  if (typeof after === "string") return [{ name, value: after }];
  if (typeof before !== "object" || before.entries.length > after.entries.length) return [{ name }];
  const earlier = new Map(before.entries);
  return after.entries.flatMap(([key, item]) =>
    changesIn(after.kind === "list" ? `${name}[${key}]` : `${name}.${key}`, earlier.get(key), item),
  );
}
