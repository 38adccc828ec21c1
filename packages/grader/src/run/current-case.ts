// Keeps track of what the running check is looking at, so that a failure can show it.
import type { CaseRecord } from "@bingo-kit/coach";
import { demand, type Session } from "@bingo-kit/sandbox";

/** Checks are synchronous, so only one is ever running. */
let current: { program: Session; record: CaseRecord; isRecalled: boolean } | undefined;
const caseByError = new WeakMap<object, CaseRecord>();

/** Runs a check or an observation. Whatever it throws is tied to the case that it was on. */
export function keepingCase<Result>(program: Session, action: () => Result): Result {
  const outer = current;
  current = { program, record: {}, isRecalled: false };
  try {
    return remembering(action);
  } finally {
    current = outer;
  }
}

export function caseOf(error: unknown): CaseRecord {
  if (!(error instanceof Error)) return {};
  return error.cause ? caseOf(error.cause) : (caseByError.get(error) ?? {});
}

/** Begins a case. A failure or fault from here on shows this input, and what is printed from here on. */
export function given(input: () => string): void {
  demand("given", { input: [input, "a function"] });
  if (current)
    current = {
      ...current,
      record: { input, before: current.program.lastExchange },
      isRecalled: false,
    };
}

/** The case so far, to be judged later. */
export function lastCall(): CaseRecord {
  return current?.isRecalled
    ? current.record
    : { ...current?.record, last: current?.program.lastExchange };
}

/** Makes an earlier case the one that a failure is about. */
export function recall(record: CaseRecord): void {
  demand("recall", { call: [record, "an object"] });
  if (current) current = { ...current, record, isRecalled: true };
}

/** Like `given`, for `action` alone. */
export function showing<Result>(input: () => string, action: () => Result): Result {
  demand("showing", { input: [input, "a function"], action: [action, "a function"] });
  const outer = current;
  given(input);
  try {
    return remembering(action);
  } finally {
    current = outer;
  }
}

function remembering<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && !caseByError.has(error)) caseByError.set(error, lastCall());
    throw error;
  }
}
