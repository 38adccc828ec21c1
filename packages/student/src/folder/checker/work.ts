import { posix } from "node:path";
import {
  CASE_FILE,
  isOriginal,
  MAX_FILES,
  plainName,
  takeIn,
  type Work,
} from "@bingo-kit/assignment";
import { listFiles, packageFile } from "@bingo-kit/basics/node";
import { portableAssignment, type GraderPool } from "@bingo-kit/grader/node";

export const WORKSPACE = packageFile("..");

/** Runs the public checks on the workspace as it is now. */
export async function checkWork(grader: GraderPool): Promise<Work> {
  const assignment = portableAssignment();
  const { entries } = await listFiles(WORKSPACE, MAX_FILES);
  // Zips and copies hold earlier versions of the work. What counts is what `npm start` runs.
  const inPlace = assignment.studentFiles.filter((file) =>
    entries.some(({ path }) => path === file),
  );
  const isCopy = (path: string): boolean =>
    !inPlace.includes(path) &&
    !isOriginal(assignment, path) &&
    inPlace.some((file) => isCopyOf(file, path));
  const current = entries.filter(
    ({ path }) => !/\.zip$/i.test(path) && path !== CASE_FILE && !isCopy(path),
  );
  const { files, notes } = await takeIn(assignment, current);
  const worthSaying = notes.filter(({ kind }) => kind !== "repair");
  const report = await grader.grade(assignment, { files, notes: worthSaying });
  return { assignment, files, report };
}

/** A file of the same name in a folder below may be a helper that the work imports. */
function isCopyOf(file: string, path: string): boolean {
  const isBelow = posix.dirname(path).startsWith(`${posix.dirname(file)}/`);
  return !isBelow && plainName(file) === plainName(path);
}
