/** Counted, not timed, so that a program is stopped at the same point on any machine. */
export const LIMITS = {
  /** A step is a function call or a jump. */
  stepsPerCall: 2_000_000,
  stepsPerSession: 20_000_000,
  /** Elements that built-ins such as `includes` and `join` go through, which take no steps. */
  workPerCall: 2_000_000,
  randomValuesPerCall: 50_000,
  printsPerCall: 100_000,
  charactersPrintedPerCall: 4_000_000,
  promiseJobsPerCall: 50_000,
  memoryMegabytes: 64,
};

/** The most that a call may be given. A check that uses it all must still end within the grader's time. */
export const MAX_STEPS = 50_000_000;

/** A worker in Chromium has room for only about 800 nested calls of the guest's. */
export const BROWSER_STACK_BYTES = 128 * 1024;

/** How one program's limits differ from the usual ones. */
export interface Limits {
  /** In one call. The limits on work and on random values grow in proportion. */
  steps?: number;
  /** Gives it only the stack that it would have in a browser. */
  hasBrowserStack?: boolean;
}

export function sessionSteps(stepsPerCall: number): number {
  return Math.max(LIMITS.stepsPerSession, 2 * stepsPerCall);
}

/** Printing is free: each print earns about twice what building and formatting its text takes. */
export function allowanceFor(text: string): number {
  return 100 + 4 * text.length;
}
