// What a student hands in, and is told on the way, from a folder or from the page.
import { plural } from "@bingo-kit/basics";
import { isUntouched, type Assignment, type Files } from "./assignment.ts";
import { failuresIn, type Report } from "./report.ts";

/** In a workspace and in a hand-in: the assignment's `version`. */
export const VERSION_FILE = "handout-version.txt";

/** The files that count, with what the public checks made of them. */
export interface Work {
  assignment: Assignment;
  files: Files;
  report: Report;
}

/**
 * Whether work that records `recorded` is known to have begun from another handout. Versions of two
 * lengths were worked out in two ways (release 0.2.0's are shorter), so they differ whatever the handout.
 */
export function isOtherVersion({ version }: Assignment, recorded: string | undefined): boolean {
  return recorded?.length === version?.length && recorded !== version;
}

export function handInName({ id }: Assignment): string {
  return `${id}-submission.zip`;
}

export function handInFiles({ version }: Assignment, work: Files): Files {
  return version ? { ...work, [VERSION_FILE]: `${version}\n` } : work;
}

/** The files for a person to mark that the student has not written yet. */
export function unwrittenFiles({ assignment, files }: Work): string[] {
  return assignment.manual
    .map(({ file }) => file)
    .filter((file) => !(file in files) || isUntouched(assignment, file, files[file]));
}

export function handInWarnings(work: Work): string[] {
  const failing = failuresIn(work.report).length;
  return [
    ...(failing > 0 ? [`your work still fails ${plural(failing, "public check")}.`] : []),
    ...unwrittenFiles(work).map((file) => `you have not written ${file} yet.`),
  ];
}
