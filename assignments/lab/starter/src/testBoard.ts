// Task 1. The handout explains it. Replace the `throw` line in testBoard with your own code.
import type { MakeBoard } from "./Board";
import { SAMPLE_CARD } from "./sampleCard";

/** Throws an Error if the boards that makeBoard makes break a rule. */
export function testBoard(makeBoard: MakeBoard): void {
  throw new Error("Task 1: write testBoard");
}

/** `what` says what you asked, so that the error tells you which of your tests failed. */
function expectEqual(what: string, actual: boolean, expected: boolean): void {
  if (actual !== expected) {
    throw new Error(`${what}: expected ${String(expected)}, got ${String(actual)}`);
  }
}
