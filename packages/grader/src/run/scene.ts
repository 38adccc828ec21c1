// Keeps track of what the running check is looking at, so that a failure can show it.
import type { Moment } from "@bingo-kit/coach";
import { demand, type Session } from "@bingo-kit/sandbox";

/** Checks are synchronous, so only one is ever running. */
let scene: { program: Session; moment: Moment; isRecalled: boolean } | undefined;
const moments = new WeakMap<object, Moment>();

/** Runs a check or an observation. Whatever it throws is tied to the case that it was on. */
export function inScene<Result>(program: Session, action: () => Result): Result {
  const outer = scene;
  scene = { program, moment: {}, isRecalled: false };
  try {
    return remembering(action);
  } finally {
    scene = outer;
  }
}

export function momentOf(error: unknown): Moment {
  if (!(error instanceof Error)) return {};
  return error.cause ? momentOf(error.cause) : (moments.get(error) ?? {});
}

/** Begins a case. A failure or fault from here on shows this input, and what is printed from here on. */
export function given(input: () => string): void {
  demand("given", { input: [input, "a function"] });
  if (scene)
    scene = { ...scene, moment: { input, before: scene.program.lastStep }, isRecalled: false };
}

/** The case so far, to be judged later. */
export function lastCall(): Moment {
  return scene?.isRecalled ? scene.moment : { ...scene?.moment, last: scene?.program.lastStep };
}

/** Makes an earlier case the one that a failure is about. */
export function recall(moment: Moment): void {
  demand("recall", { call: [moment, "an object"] });
  if (scene) scene = { ...scene, moment, isRecalled: true };
}

/** Like `given`, for `action` alone. */
export function showing<Result>(input: () => string, action: () => Result): Result {
  demand("showing", { input: [input, "a function"], action: [action, "a function"] });
  const outer = scene;
  given(input);
  try {
    return remembering(action);
  } finally {
    scene = outer;
  }
}

function remembering<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && !moments.has(error)) moments.set(error, lastCall());
    throw error;
  }
}
