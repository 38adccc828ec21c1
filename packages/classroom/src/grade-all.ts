import type { Grader } from "@bingo-kit/grader";
import { takeIn } from "@bingo-kit/intake";
import {
  failuresIn,
  isDecidedByClock,
  type Assignment,
  type Files,
  type Report,
  type Submission,
} from "@bingo-kit/judge";
import { InputError, messageOf } from "@bingo-kit/text";
import type { Work } from "./download/gather.ts";
import type { Outcome } from "./results.ts";

/** The next submission is read while a process grades, so that none waits for the disk. */
const IN_FLIGHT_PER_PROCESS = 2;
/** Nothing at all, or the way that RTF, PDF and Word files begin. */
const NOT_CODE = /^(\s*$|\{\\rtf|%PDF|PK\p{Cc})/u;

export interface Graded {
  outcome: Outcome;
  /** The student's files, as they were graded. */
  files: Files;
  feedbackPrefix?: string;
}

export type Progress = (done: number, total: number) => void;

export async function gradeAll(
  assignment: Assignment,
  works: readonly Work[],
  grader: Grader,
  onProgress: Progress,
): Promise<Graded[]> {
  const graded: Graded[] = [];
  const waiting = works.entries();
  let done = 0;
  onProgress(done, works.length);
  const takeTurns = async (): Promise<void> => {
    for (const [index, work] of waiting) {
      graded[index] = await gradeWork(assignment, work, grader);
      onProgress(++done, works.length);
    }
  };
  await Promise.all(Array.from({ length: grader.threads * IN_FLIGHT_PER_PROCESS }, takeTurns));

  // A time-out, or a process that died, may have been a neighbour's doing.
  for (const [index, { outcome }] of graded.entries()) {
    if (outcome.status === "error" || (outcome.report && isDecidedByClock(outcome.report))) {
      graded[index] = await gradeWork(assignment, works[index], grader);
    }
  }
  return graded;
}

async function gradeWork(assignment: Assignment, work: Work, grader: Grader): Promise<Graded> {
  const { id, name, late, entries, feedbackPrefix } = work;
  let submission: Submission | undefined;
  const graded = (
    ending: Pick<Outcome, "status" | "report" | "reason">,
    doubts: string[] = [],
  ): Graded => ({
    outcome: { id, name, late, ...ending, doubts },
    files: submission?.files ?? {},
    feedbackPrefix,
  });
  const withNotes = (reason: string): string =>
    [reason, ...work.notes.map(({ text }) => `(${text})`)].join(" ");

  if (entries.length === 0) {
    return graded({ status: "missing", reason: withNotes("no file was handed in") });
  }
  try {
    submission = withCode(await takeIn(assignment, entries, work.history));
    submission.notes.unshift(...work.notes);
    const report = await grader.grade(assignment, submission);
    const broken = report.checks.find(({ status }) => status === "error");
    if (broken) throw new Error(`${broken.id}: ${broken.message ?? ""}`);
    return graded({ status: "graded", report }, doubtsAbout(submission, report));
  } catch (error) {
    const status = !submission && error instanceof InputError ? "unreadable" : "error";
    return graded({ status, reason: withNotes(messageOf(error)) });
  }
}

/** A failed upload or a renamed document is for a person to follow up, and earns no zero. */
function withCode(submission: Submission): Submission {
  const code = Object.entries(submission.files).filter(([path]) => path.endsWith(".ts"));
  if (!code.every(([, text]) => NOT_CODE.test(text))) return submission;
  throw new InputError(`${code[0][0]} is empty, or is a document rather than code`);
}

function doubtsAbout({ notes }: Submission, report: Report): string[] {
  const doubts = notes.filter(({ kind }) => kind === "doubt").map(({ text }) => text);
  if (isDecidedByClock(report))
    doubts.push(
      "the time limit decided a check, even when run alone, so the total waits for an override",
    );
  if (report.unsupported) {
    doubts.push(`uses ${report.unsupported.join(", ")}, which the checks lack, so try it on Node`);
  }
  if (report.score === 0) {
    const lines = failuresIn(report)[0].message?.split("\nYour output:")[0].split("\n") ?? [];
    doubts.push(`scored 0: ${lines.findLast((line) => !line.startsWith(" ")) ?? ""}`);
  }
  return doubts;
}
