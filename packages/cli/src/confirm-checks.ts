import { loadAssignment } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";

/** Students must not be set an assignment that `grade` would refuse. */
export async function confirmChecksIn(folder: string): Promise<void> {
  await GraderPool.using(1, async (grader) => grader.confirmChecks(await loadAssignment(folder)));
}
