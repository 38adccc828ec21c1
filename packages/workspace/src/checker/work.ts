import {
  isUntouched,
  MAX_FILES,
  portableAssignment,
  takeIn,
  type Assignment,
  type Files,
  type Grader,
  type Report,
} from "@bingo-kit/grader";
import { packageFile } from "@bingo-kit/io";
import { listFiles } from "@bingo-kit/io/archive";

export const WORKSPACE = packageFile("..");

export interface Work {
  assignment: Assignment;
  files: Files;
  report: Report;
}

/** Runs the public checks on the workspace as it is now. */
export async function checkWork(grader: Grader): Promise<Work> {
  const assignment = portableAssignment();
  const { entries } = await listFiles(WORKSPACE, MAX_FILES);
  // A zip here holds an earlier version of the work.
  const current = entries.filter(({ path }) => !/\.zip$/i.test(path));
  const { files, notes } = await takeIn(assignment, current);
  const worthSaying = notes.filter(({ kind }) => kind !== "repair");
  const report = await grader.grade(assignment, { files, notes: worthSaying });
  return { assignment, files, report };
}

/** The files for a person to mark that the student has not written yet. */
export function unwrittenFiles({ assignment, files }: Work): string[] {
  return assignment.manual
    .map(({ file }) => file)
    .filter((file) => !(file in files) || isUntouched(assignment, file, files[file]));
}
