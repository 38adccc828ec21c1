import {
  codeFilesOf,
  failuresIn,
  isDecidedByClock,
  isUntouched,
  sumOf,
  type CheckResult,
  type Report,
  type Submission,
} from "@bingo-kit/judge";
import { messageOf } from "@bingo-kit/text";
import type { Outcome } from "../results.ts";
import { costOfError } from "./cost-of-error.ts";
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

export async function outcomeOf(
  work: Work,
  reports: Reports,
  voided: readonly string[],
): Promise<Outcome> {
  const submission = gradedSubmission(work);
  if (work.problem && !submission)
    return { status: "unreadable", reason: work.problem, doubts: work.doubts };
  if (!submission && work.enrolled?.hasWork) {
    const reason =
      "the platform has work or an attempt that is not in this download, so its grade is left as it is";
    return { status: "missing", reason, leftOut: true, doubts: work.doubts };
  }
  if (!submission)
    return { status: "missing", reason: "no file was handed in", doubts: work.doubts };
  try {
    const report = withVoided(await reports.for(submission), voided);
    const broken = report.checks.find(({ status }) => status === "error");
    if (broken) throw new Error(`${broken.id}: ${broken.message ?? ""}`);
    const { assignment } = reports;
    const notBegun = codeFilesOf(assignment).every(
      (path) =>
        !(path in submission.files) || isUntouched(assignment, path, submission.files[path]),
    );
    return {
      status: "graded",
      report,
      doubts: [...doubtsAbout(submission, report, notBegun), ...work.doubts],
      notBegun: notBegun || undefined,
      costOfError: costOfError(report, assignment),
    };
  } catch (error) {
    return { status: "error", reason: messageOf(error), doubts: work.doubts };
  }
}

function withVoided(report: Report, voided: readonly string[]): Report {
  const checks = report.checks.map((check): CheckResult => {
    if (!voided.includes(check.id)) return check;
    const { id, task, title, hidden, maxPoints } = check;
    return {
      id,
      task,
      title,
      hidden,
      maxPoints,
      points: maxPoints,
      status: "passed",
      voided: true,
    };
  });
  return { ...report, checks, score: sumOf(checks, "points") };
}

function doubtsAbout({ notes }: Submission, report: Report, notBegun: boolean): string[] {
  const doubts = notes.filter(({ kind }) => kind === "doubt").map(({ text }) => text);
  if (isDecidedByClock(report))
    doubts.push(
      "the time limit decided a check, even when run alone, so the total waits for an override",
    );
  if (report.unsupported) {
    doubts.push(`uses ${report.unsupported.join(", ")}, which the checks lack, so try it on Node`);
  }
  if (notBegun) doubts.push("has not begun: the work is the starter");
  else if (report.score === 0) {
    const [first] = failuresIn(report);
    doubts.push(`scored 0: ${first.failure?.outcome.split("\n")[0] ?? first.title}`);
  }
  return doubts;
}
