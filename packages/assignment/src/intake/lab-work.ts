// What is different about taking in a lab.
import { InputError, type FileEntry } from "@bingo-kit/basics";
import type { Assignment, Files } from "../assignment.ts";
import { boardFileOf, isOriginal, ORIGINAL } from "../own-programs.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { Reader } from "./reader.ts";

export function isAmongOriginals(assignment: Assignment, { path }: FileEntry): boolean {
  const start = `/${path}`.lastIndexOf(`/${ORIGINAL}`);
  return start >= 0 && isOriginal(assignment, path.slice(start));
}

/** The original of each file that was taken, where it lies beside that file's program. */
export async function readOriginals(
  taken: ReadonlyMap<string, FileEntry>,
  originals: readonly FileEntry[],
): Promise<Files> {
  // With a reader of their own, they use up none of the work's allowance.
  const reader = new Reader();
  const texts: Files = {};
  for (const [path, entry] of taken) {
    const wanted = entry.path.slice(0, -path.length) + ORIGINAL + path;
    const original = originals.find((one) => one.path === wanted && one.size <= MAX_FILE_BYTES);
    if (original) texts[ORIGINAL + path] = (await reader.read(original)).text;
  }
  return texts;
}

/** Such work would score next to nothing, although it may be a right answer to something else. */
export function refuseWithoutBoards(
  { programs }: Assignment,
  taken: ReadonlyMap<string, FileEntry>,
): void {
  const boards = programs?.map(boardFileOf);
  if (boards && !boards.some((path) => taken.has(path)))
    throw new InputError(
      `it has none of ${boards.join(", ")}. It may be work on another assignment, or on the lab of release 0.2.0.`,
    );
}
