// The file through which rewritten code reports to the host.
import type { Session, SourceFile } from "@bingo-kit/sandbox";

export interface Listeners {
  /** Each value comes in a list, which is empty if there is none. Answers whether to skip the setup. */
  onStep: (
    site: number,
    depth: number,
    isNewCall: boolean,
    values: unknown[][],
    returned: unknown[],
  ) => boolean;
  onValue: (index: number, depth: number, isTrue: boolean) => void;
}

export const RECORDER: SourceFile = {
  path: ".kit/recorder.ts",
  text: `export let onStep, onValue;
let depth = 0;
let isNewCall = false;
let isSkipping = false;
function read(variable) {
  try {
    return [variable()];
  } catch (error) {
    if (error instanceof ReferenceError) return []; // Its declaration has not run yet.
    throw error;
  }
}
function at(site, variables, ...returned) {
  if (depth > 0 && isSkipping) return returned[0];
  const values = [];
  for (let index = 0; index < variables.length; index++) values[index] = read(variables[index]);
  isSkipping = onStep(site, depth, isNewCall, values, returned);
  isNewCall = false;
  return returned[0];
}
globalThis.__trace = {
  at,
  returns: (site, variables, value) => at(site, variables, value),
  value(index, value) {
    if (!isSkipping) onValue(index, depth, !!value);
    return value;
  },
  enter() { depth++; isNewCall = true; },
  leave() { depth--; isNewCall = false; },
};`,
};

/** Code that gives the same value as `expression`, and reports it under `index`. */
export function reportingValue(index: number, expression: string): string {
  return `__trace.value(${index}, ${expression})`;
}

/** Call this before any rewritten code is loaded. */
export function listen(session: Session, listeners: Listeners): void {
  const recorder = session.load(RECORDER.path);
  recorder.replace("onStep", listeners.onStep);
  recorder.replace("onValue", listeners.onValue);
}
