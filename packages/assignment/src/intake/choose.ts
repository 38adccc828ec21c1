import { posix } from "node:path";
import { InputError, type FileEntry } from "@bingo-kit/basics";
import { CASE_FILE, codeFilesOf, isUntouched, type Assignment } from "../assignment.ts";
import { depthOf, plainName, withinUpload } from "./names.ts";
import type { Reader } from "./reader.ts";

/** Greater for a file that is known to have been handed in later. */
export type UploadOrder = (entry: FileEntry) => number;

interface Choice {
  entry: FileEntry;
  /** Other files that the student may have meant. */
  rivals: FileEntry[];
}

/** The files whose names could stand for `wanted`. */
export function candidatesFor(
  wanted: string,
  files: readonly FileEntry[],
  starterPaths: readonly string[],
): FileEntry[] {
  // Where an assignment has one name in several folders, only its folders tell which is which.
  const namesakes = starterPaths.filter((path) => plainName(path) === plainName(wanted));
  const placeOf = ({ path }: FileEntry): string | undefined =>
    namesakes.toSorted((a, b) => b.length - a.length).find((one) => `/${path}`.endsWith(`/${one}`));
  if (namesakes.length > 1) return files.filter((entry) => placeOf(entry) === wanted);

  const names = [plainName(wanted), plainName(wanted).replace(/\.md$/, ".txt")];
  const named = files.filter(({ path }) => names.includes(plainName(path)));
  // Numbers can be part of a real name: with part-1.ts and part-2.ts, neither is a copy.
  const name = posix.basename(wanted).toLowerCase();
  return name === names[0] ? named : named.filter(({ path }) => path.toLowerCase().endsWith(name));
}

/** Picks the file to grade as `wanted`. It refuses to guess between two that are equally likely. */
export async function choose(
  wanted: string,
  files: readonly FileEntry[],
  assignment: Assignment,
  reader: Reader,
  order: UploadOrder,
): Promise<Choice | undefined> {
  const inPlace = (entry: FileEntry): boolean => `/${entry.path}`.endsWith(`/${wanted}`);
  const likelierFirst = (a: FileEntry, b: FileEntry): number =>
    order(b) - order(a) ||
    Number(inPlace(b)) - Number(inPlace(a)) ||
    (inPlace(a) ? depthOf(a.path) - depthOf(b.path) : 0);
  const named = candidatesFor(wanted, files, Object.keys(assignment.starter));
  const candidates = (named.length > 0 ? named : loneFileFor(wanted, files, assignment)).toSorted(
    likelierFirst,
  );
  if (candidates.length === 0) return undefined;

  const versions = new Map<string, FileEntry>();
  for (const entry of candidates) {
    const [first] = versions.values();
    if (versions.size > 0 && isBackup(entry, first, wanted)) continue;
    const { text } = await reader.read(entry);
    if (!versions.has(text) && !isUntouched(assignment, wanted, text)) versions.set(text, entry);
  }

  const [entry = candidates[0], ...rivals] = versions.values();
  const tied = rivals.filter((rival) => likelierFirst(entry, rival) === 0);
  if (tied.length > 0 && wanted.endsWith(".ts")) {
    const paths = [entry, ...tied].map(({ path }) => path).join(" and ");
    throw new InputError(
      `more than one file could be ${wanted}: ${paths}. Keep only the right one.`,
    );
  }
  const lookalikes = ownCodeAmong(files, assignment).filter(
    (other) =>
      !candidates.includes(other) &&
      !isBackup(other, entry, wanted) &&
      plainName(other.path).includes(posix.parse(plainName(wanted)).name),
  );
  return { entry, rivals: [...rivals, ...lookalikes] };
}

/** With work just where `npm start` would run it, files in deeper folders are other projects. */
function isBackup(entry: FileEntry, chosen: FileEntry, wanted: string): boolean {
  return (
    withinUpload(chosen.path) === wanted && depthOf(withinUpload(entry.path)) > depthOf(wanted)
  );
}

/** Where one file is asked for and one was handed in, its name does not matter. */
function loneFileFor(
  wanted: string,
  files: readonly FileEntry[],
  assignment: Assignment,
): FileEntry[] {
  const code = ownCodeAmong(files, assignment);
  return codeFilesOf(assignment).join() === wanted && code.length === 1 ? code : [];
}

/** The code files whose names the student made up. */
function ownCodeAmong(files: readonly FileEntry[], assignment: Assignment): FileEntry[] {
  const starterNames = Object.keys(assignment.starter).map(plainName);
  return files.filter(({ path }) => {
    const name = plainName(path);
    return /^[^.]*\.ts$/.test(name) && !starterNames.includes(name) && name !== CASE_FILE;
  });
}
