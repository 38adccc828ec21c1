import { writeQuiz, writeSheetAgain } from "@bingo-kit/classroom";
import { GraderPool } from "@bingo-kit/grader/node";
import { withProgress } from "../progress.ts";

export async function run(
  folder: string,
  { seed, student, jobs }: { seed: number; student?: string; jobs: number },
): Promise<void> {
  if (student !== undefined) {
    console.log(writeSheetAgain(folder, seed, student));
    return;
  }
  const summary = await withProgress("Making questions", (show) =>
    GraderPool.using(jobs, (grader) => writeQuiz(folder, seed, grader, show)),
  );
  console.log(summary);
}
