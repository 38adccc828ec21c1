/** Counted, not timed, so that a program is stopped at the same point on any machine. */
export const LIMITS = {
  /** A step is a function call or a jump. */
  stepsPerCall: 2_000_000,
  stepsPerSession: 20_000_000,
  /** Elements that built-ins such as `includes` and `join` go through, which take no steps. */
  workPerCall: 2_000_000,
  randomValuesPerCall: 50_000,
  charactersPrintedPerCall: 1_000_000,
  promiseJobsPerCall: 50_000,
  memoryMegabytes: 64,
};
