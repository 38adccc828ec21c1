import type { Files } from "@bingo-kit/assignment";

/**
 * The type declarations that a submission is checked against: all that a workspace's `tsc` reads.
 * A part of them would load sooner, but would pass wrong code, such as a second `class Event`.
 */
export interface Library {
  /** As in a tsconfig.json. */
  options: object;
  /** By absolute path, as on a disk that holds nothing else. */
  files: Files;
  /** The files that are read whatever the options say. */
  roots: string[];
}

export const LANGUAGE_FOLDER = "/node_modules/typescript/lib";
