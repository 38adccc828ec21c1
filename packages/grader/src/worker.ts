// The entry point of a grading thread. Each export is a job that the Grader can ask for.
// The optimiser is set up first, because the compiler's cached code depends on V8's flags.
import "./optimiser.ts";
import { isDeepStrictEqual } from "node:util";
import { givenFilesOf, type Assignment } from "./assignment/assignment.ts";
import { analyse, prepareCompiler } from "./code/analyse.ts";
import { cacheCompiledCode } from "./code/cached-typescript.ts";
import type { Submission } from "./intake/submission.ts";
import type { CheckSummary, Report } from "./report.ts";
import { gradeSubmission, prepare, summaryOf, type Prepared } from "./run/grade.ts";

let latest: Prepared | undefined;

function prepared(assignment: Assignment): Prepared {
  if (!latest || !isDeepStrictEqual(latest.assignment, assignment)) latest = prepare(assignment);
  return latest;
}

export async function grade([assignment, submission, seed]: [
  Assignment,
  Submission,
  number,
]): Promise<Report> {
  const report = await gradeSubmission(prepared(assignment), submission, seed);
  cacheCompiledCode();
  return report;
}

export function listChecks(assignment: Assignment): CheckSummary[] {
  return prepared(assignment).checks.map(summaryOf);
}

export function typeErrors([assignment, { files }]: [Assignment, Submission]): string[] {
  return analyse(files, givenFilesOf(assignment)).typeErrors;
}

prepareCompiler();
