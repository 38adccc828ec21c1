import type { Reports } from "./reports.ts";
import { gradedSubmission, type Work } from "./works.ts";

/** The next submission is ready while a process grades, so that none waits for the disk. */
const IN_FLIGHT_PER_PROCESS = 2;

export type Progress = (done: number, total: number) => void;

export async function gradeAll(
  works: readonly Work[],
  reports: Reports,
  onProgress: Progress,
): Promise<void> {
  const submissions = works.flatMap((work) => gradedSubmission(work) ?? []);
  // The time limit is slow to meet, so its work is tried again only while its total waits for that.
  reports.forgetUnsure(
    works.flatMap((work) => (work.agreed.override === undefined && gradedSubmission(work)) || []),
  );
  const waiting = submissions.values();
  let done = 0;
  onProgress(done, submissions.length);
  const takeTurns = async (): Promise<void> => {
    for (const submission of waiting) {
      await reports.tryFirst(submission);
      onProgress(++done, submissions.length);
    }
  };
  const length = reports.grader.threads * IN_FLIGHT_PER_PROCESS;
  await Promise.all(Array.from({ length }, takeTurns));
}
