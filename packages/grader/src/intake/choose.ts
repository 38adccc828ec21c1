import { posix } from "node:path";
import { InputError } from "@bingo-kit/io";
import type { FileEntry } from "@bingo-kit/io/archive";
import { codeFilesOf, isUntouched, type Assignment } from "../assignment/assignment.ts";
import { depthOf, plainName } from "./names.ts";
import type { Reader } from "./reader.ts";

interface Choice {
  entry: FileEntry;
  /** Other files that the student may have meant. */
  rivals: FileEntry[];
}

/** The files whose names could stand for `wanted`. */
export function candidatesFor(wanted: string, files: readonly FileEntry[]): FileEntry[] {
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
): Promise<Choice | undefined> {
  const inPlace = (entry: FileEntry): boolean => `/${entry.path}`.endsWith(`/${wanted}`);
  const named = candidatesFor(wanted, files);
  const candidates = (named.length > 0 ? named : loneFileFor(wanted, files, assignment)).toSorted(
    (a, b) => Number(inPlace(b)) - Number(inPlace(a)) || depthOf(a.path) - depthOf(b.path),
  );
  if (candidates.length === 0) return undefined;

  // With the file in its place, those in deeper folders are backups or other projects.
  const deepest = inPlace(candidates[0]) ? depthOf(candidates[0].path) : Infinity;
  const versions = new Map<string, FileEntry>();
  for (const entry of candidates.filter(({ path }) => depthOf(path) <= deepest)) {
    const { text } = await reader.read(entry);
    if (!versions.has(text) && !isUntouched(assignment, wanted, text)) versions.set(text, entry);
  }

  const [entry = candidates[0], ...rivals] = versions.values();
  const isClear = rivals.length === 0 || (inPlace(entry) && !rivals.some(inPlace));
  if (isClear || !wanted.endsWith(".ts")) return { entry, rivals };
  const paths = [entry, ...rivals].map(({ path }) => path).join(" and ");
  throw new InputError(`more than one file could be ${wanted}: ${paths}. Keep only the right one.`);
}

/** Where one file is asked for and one was handed in, its name does not matter. */
function loneFileFor(
  wanted: string,
  files: readonly FileEntry[],
  assignment: Assignment,
): FileEntry[] {
  if (codeFilesOf(assignment).join() !== wanted) return [];
  const starterNames = Object.keys(assignment.starter).map(plainName);
  const code = files.filter(({ path }) => {
    const name = plainName(path);
    return /^[^.]*\.ts$/.test(name) && !starterNames.includes(name);
  });
  return code.length === 1 ? code : [];
}
