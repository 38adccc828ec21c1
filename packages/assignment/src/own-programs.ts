// A lab works on programs that the student wrote for earlier assignments.
import type { Files, Manifest } from "./assignment.ts";

export interface OwnProgram {
  /** The folder of the work that it lies in. */
  id: string;
  /** The class that puts it behind the lab's interface. */
  board: string;
}

/** Work holds each program once more in this folder, as it was before the lab. It is only for diffs. */
export const ORIGINAL = "original/";

export function boardFileOf({ id, board }: OwnProgram): string {
  return `${id}/src/${board}.ts`;
}

/** A class that release 0.2.0 stored tells so only by its id. */
export function isLab({ id, programs }: Manifest): boolean {
  return programs !== undefined || id === "lab";
}

export function programAt({ programs = [] }: Manifest, path: string): OwnProgram | undefined {
  return programs.find(({ id }) => path.startsWith(`${id}/`));
}

export function isOriginal(manifest: Manifest, path: string): boolean {
  return (
    path.startsWith(ORIGINAL) && programAt(manifest, path.slice(ORIGINAL.length)) !== undefined
  );
}

export function filesWhere(files: Files, isWanted: (path: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));
}

/** The same files, with `folder` before each path. It ends in a slash. */
export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
}

/** Undoes `under`, and leaves out the files that are elsewhere. */
export function inside(folder: string, files: Files): Files {
  const own = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(own.map(([path, text]) => [path.slice(folder.length), text]));
}
