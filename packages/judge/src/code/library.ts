import type { Files } from "../assignment.ts";

/** `full` is what a student's editor uses. `quick` is the part of it that beginners need. */
export type LibraryName = "quick" | "full";

/** The type declarations that a submission is checked against. The build writes them. */
export interface Library {
  /** As in a tsconfig.json. */
  options: object;
  /** By absolute path, as on a disk that holds nothing else. */
  files: Files;
  /** The files that are read whatever the options say. */
  roots: string[];
  /** In the quick library: every word of the full one, with spaces around each. */
  fullWords?: string;
  /** Of those, the global names and the members of arrays, text, numbers and booleans. */
  basicWords?: string;
}

export const LANGUAGE_FOLDER = "/node_modules/typescript/lib";
