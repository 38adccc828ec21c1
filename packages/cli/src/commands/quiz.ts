import { writeQuiz } from "@bingo-kit/classroom";
import { GraderPool } from "@bingo-kit/grader/node";
import { withProgress } from "../progress.ts";

export async function run(
  folder: string,
  { seed, jobs }: { seed: number; jobs: number },
): Promise<void> {
  const summary = await withProgress("Making questions", (show) =>
    GraderPool.using(jobs, (grader) => writeQuiz(folder, seed, grader, show)),
  );
  console.log(summary);
}
