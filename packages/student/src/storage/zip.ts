// A student's zip, taken in as the grader takes it.
import {
  CASE_FILE,
  codeFilesOf,
  openInnerZips,
  programAt,
  takeIn,
  VERSION_FILE,
  type Assignment,
  type Files,
  type Submission,
} from "@bingo-kit/assignment";
import { InputError, type Entry } from "@bingo-kit/basics";

/** The version file, in a zip that still has the name that the kit gave it. */
const HAND_IN = new RegExp(
  `^([a-z\\d-]+)-(?:submission|backup)(?: ?\\(\\d+\\))?\\.zip/${VERSION_FILE}$`,
);

export async function openZip(file: File): Promise<readonly Entry[]> {
  // One file of code is as good as a zip of it.
  if (!/\.(zip|ts)$/i.test(file.name)) throw new InputError("it is not a zip");
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  const entries = await openInnerZips([{ kind: "file", path: file.name, size: file.size, read }]);
  const whole = entries.find(({ path }) => path === file.name);
  if (whole?.kind === "refused") throw new InputError(whole.reason);
  return entries;
}

/** With the student's other files in each src/ too, which a backup holds although nothing imports them. */
export function takeWithSpareFiles(
  assignment: Assignment,
  entries: readonly Entry[],
): Promise<Submission> {
  const { starter, studentFiles } = assignment;
  const spare = entries
    .flatMap(({ path }) => /^[^/]+\/((?:[\w-]+\/)?src\/[\w-]+\.ts)$/.exec(path)?.[1] ?? [])
    .filter((path) => path.startsWith("src/") || programAt(assignment, path))
    .filter((path) => !(path in starter) && !path.endsWith(CASE_FILE));
  const blank = Object.fromEntries(spare.map((path) => [path, ""]));
  return takeIn(
    { ...assignment, studentFiles: [...studentFiles, ...spare], starter: { ...starter, ...blank } },
    entries,
  );
}

/** Refuses work on another assignment. */
export async function takeWork(
  assignment: Assignment,
  entries: readonly Entry[],
): Promise<Submission> {
  const named = entries.flatMap(({ path }) => HAND_IN.exec(path)?.[1] ?? []).at(0);
  if (named && named !== assignment.id)
    throw new InputError(`it is work on ${named}, and this is ${assignment.id}`);
  const work = await takeWithSpareFiles(assignment, entries);
  const isOtherHandout = work.handoutVersion && work.handoutVersion !== assignment.version;
  if (isOtherHandout && likeness(assignment, work.files) < 0.5)
    throw new InputError(`it is work on another assignment, and this is ${assignment.id}`);
  return work;
}

/** The share of the starter's functions and methods that these files name. */
export function likeness(assignment: Assignment, files: Files): number {
  const starter = codeFilesOf(assignment).map((path) => assignment.starter[path]);
  const asked = new Set(
    starter
      .join("\n")
      .toLowerCase()
      .match(/\w+(?=\([^()]*\): )/g),
  );
  const words = new Set(Object.values(files).join("\n").toLowerCase().match(/\w+/g));
  return asked.size === 0 ? 1 : [...asked].filter((name) => words.has(name)).length / asked.size;
}
