// What became of one student's work, before any mark or penalty.
import {
  codeFilesOf,
  failuresIn,
  isDecidedByClock,
  isUntouched,
  sumOf,
  type Assignment,
  type CheckResult,
  type Report,
  type Submission,
} from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import type { Concern } from "../concerns/concern.ts";
import type { Outcome } from "../results.ts";
import { costOfError, tasksLostForOneReason } from "./cost-of-error.ts";
import type { Reports } from "./reports.ts";
import { gradedSubmission, type Work } from "./works.ts";

export async function outcomeOf(
  work: Work,
  reports: Reports,
  voided: readonly string[],
): Promise<Outcome> {
  const submission = gradedSubmission(work);
  if (!submission) return withoutWork(work);
  let report: Report;
  try {
    report = withVoided(await reports.for(submission), voided);
  } catch (error) {
    // Whatever it is, it gives this student no grade and the command exit status 2.
    return kitFault(messageOf(error));
  }
  const broken = report.checks.find(({ status }) => status === "error");
  if (broken) return kitFault(`${broken.id}: ${broken.message ?? ""}`);

  const notBegun = isStarter(submission, reports.assignment);
  const cost = costOfError(report, reports.assignment);
  const concerns = [...concernsAboutFiles(submission, report), ...concernsAboutSandbox(report)];
  if (notBegun) concerns.push({ kind: "not-begun" });
  else if (report.score === 0) concerns.push(scoredZero(report));
  if (cost) concerns.push({ kind: "one-error" });
  else
    for (const task of tasksLostForOneReason(report, reports.assignment))
      concerns.push({ kind: "task-lost", task });
  return { status: "graded", report, concerns, notBegun: notBegun || undefined, costOfError: cost };
}

function withoutWork({ problem, enrolled }: Work): Outcome {
  if (problem)
    return {
      status: "unreadable",
      reason: problem,
      concerns: [{ kind: "unreadable", reason: problem }],
    };
  if (!enrolled?.hasWork)
    return { status: "missing", reason: "no file was handed in", concerns: [{ kind: "no-work" }] };
  const reason =
    "the platform has work or an attempt that is not in this download, so its grade is left as it is";
  return { status: "missing", reason, leftOut: true, concerns: [{ kind: "left-out" }] };
}

function kitFault(reason: string): Outcome {
  return { status: "error", reason, concerns: [{ kind: "kit-fault", reason }] };
}

function isStarter({ files }: Submission, assignment: Assignment): boolean {
  return codeFilesOf(assignment).every(
    (path) => !(path in files) || isUntouched(assignment, path, files[path]),
  );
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

/** With full marks, no other choice of files could have done better. */
function concernsAboutFiles({ notes }: Submission, { score, maxScore }: Report): Concern[] {
  return notes
    .filter(({ kind }) => kind === "doubt")
    .map(({ text: note, isChoice }) =>
      isChoice && score < maxScore
        ? { kind: "chose-files", note, score }
        : { kind: "odd-hand-in", note },
    );
}

function concernsAboutSandbox(report: Report): Concern[] {
  const { unsupported: lacking, score, maxScore } = report;
  const concerns: Concern[] = [];
  if (isDecidedByClock(report)) concerns.push({ kind: "time-limit" });
  if (lacking && score < maxScore) concerns.push({ kind: "sandbox-lacks", lacking, score });
  return concerns;
}

function scoredZero(report: Report): Concern {
  const [{ failure, title }] = failuresIn(report);
  return { kind: "scored-zero", firstFailure: failure?.outcome.split("\n")[0] ?? title };
}
