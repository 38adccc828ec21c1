// The ways in which a call can be ended from outside, and the words for each.
import type { FaultKind } from "./fault.ts";
import { LIMITS } from "./limits.ts";
import type { StopReason } from "./protocol.ts";

export type Ending = StopReason | "session" | "memory" | "stack" | "unsettled" | "starved";

export const ENDINGS: Record<Ending, [FaultKind, string]> = {
  steps: ["endless", "did not finish, and was stopped at the step limit"],
  random: ["endless", "did not finish, and was stopped at the limit on random values"],
  output: ["endless", "did not finish, and was stopped as it kept printing"],
  session: ["exhausted", "is too slow: it was stopped at the step limit for a whole check"],
  memory: ["exhausted", `ran out of memory (the limit is ${LIMITS.memoryMegabytes} MB)`],
  stack: ["exhausted", "overflowed the stack: calls are nested too deeply"],
  unsettled: ["exhausted", "returned a promise that never settles"],
  starved: ["exhausted", "was still waiting for input after the last line"],
  exit: ["exit", "ended the program with process.exit"],
};
