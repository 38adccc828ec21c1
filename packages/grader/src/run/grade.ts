import { Program, type SourceFile } from "@bingo-kit/sandbox";
import { printable } from "@bingo-kit/text";
import { givenFilesOf, isUntouched, type Assignment } from "../assignment/assignment.ts";
import { analyse } from "../code/analyse.ts";
import type { Submission } from "../intake/submission.ts";
import { sumOf, type CheckResult, type CheckSummary, type Report } from "../report.ts";
import { CheckRunner } from "./check-runner.ts";
import { loadSuite, type SuiteCheck } from "./suite.ts";
import type { Verdict } from "./verdict.ts";

const NOT_YET: Verdict = {
  status: "blocked",
  message: "This counts once a check that runs the code has passed.",
};

/** What stays the same from one submission to the next. */
export interface Prepared {
  assignment: Assignment;
  checks: SuiteCheck[];
  givenFiles: SourceFile[];
}

export function prepare(assignment: Assignment): Prepared {
  const givenFiles = Object.entries(givenFilesOf(assignment)).map(([path, text]) => ({
    path,
    text,
  }));
  return { assignment, checks: loadSuite(assignment), givenFiles };
}

export function summaryOf({ id, task, title, hidden, points }: SuiteCheck): CheckSummary {
  return { id, task, title, hidden, maxPoints: points };
}

export async function gradeSubmission(
  prepared: Prepared,
  submission: Submission,
  seed: number,
): Promise<Report> {
  const { assignment, checks, givenFiles } = prepared;
  const { entryFunction } = assignment;
  const ownFiles = Object.entries(submission.files).map(([path, text]) => ({
    path,
    text,
    entryFunction,
  }));
  const program = new Program([...givenFiles, ...ownFiles]);
  const code = analyse(submission.files, givenFilesOf(assignment));
  const verdicts = await new CheckRunner(assignment, checks, program, code, seed).judgeAll();

  const somethingWorks = checks.some(
    (check, index) => !check.readsCodeOnly && verdicts[index].status === "passed",
  );
  const results = checks.map((check, index) => {
    const verdict = verdicts[index];
    if (verdict.status === "passed") return resultOf(check, somethingWorks ? verdict : NOT_YET);
    return resultOf(
      check,
      check.readsCodeOnly && code.metBackstop ? { ...verdict, backstop: true } : verdict,
    );
  });

  return {
    formatVersion: 1,
    assignment: assignment.id,
    score: sumOf(results, "points"),
    maxScore: sumOf(results, "maxPoints"),
    notes: notesOn(assignment, submission, program).map(printable),
    manual: assignment.manual.map(({ id, maxPoints }) => ({ id, points: null, maxPoints })),
    checks: results,
  };
}

function resultOf(check: SuiteCheck, verdict: Verdict): CheckResult {
  const { maxPoints, ...summary } = summaryOf(check);
  return { ...summary, points: verdict.status === "passed" ? maxPoints : 0, maxPoints, ...verdict };
}

function notesOn(assignment: Assignment, { files, notes }: Submission, program: Program): string[] {
  const untouched = assignment.manual.filter(
    ({ file }) => file in files && isUntouched(assignment, file, files[file]),
  );
  return [
    ...notes.map(({ text }) => text),
    ...program.droppedCalls.map(
      ({ path, line }) =>
        `left out the call of ${assignment.entryFunction ?? ""}() at ${path}:${line}, so that the file can be loaded`,
    ),
    ...untouched.map(({ file }) => `${file} is unchanged from the starter`),
  ];
}
