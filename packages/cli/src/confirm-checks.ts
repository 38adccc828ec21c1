import { loadAssignment } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";

/** Students must not be set an assignment that `grade` would refuse. */
export function confirmChecksIn(folder: string): Promise<void> {
  return GraderPool.using(1, async (grader) => grader.confirmChecks(await loadAssignment(folder)));
}
