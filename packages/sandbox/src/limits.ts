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

/** Printing is free: each print earns about twice what building and formatting its text takes. */
export function allowanceFor(text: string): number {
  return 100 + 4 * text.length;
}
