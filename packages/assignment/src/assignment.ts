import type { Limits, SourceFile } from "@bingo-kit/sandbox";
import type { Adaptation } from "./adaptation.ts";
import type { OwnProgram } from "./own-programs.ts";

/** Texts by relative path. */
export type Files = Record<string, string>;

export function sourceFiles(files: Files): SourceFile[] {
  return Object.entries(files).map(([path, text]) => ({ path, text }));
}

/** The content of assignment.json. */
export interface Manifest {
  formatVersion: 1;
  id: string;
  title: string;
  /** The id of the assignment that `new --from` copied. */
  copiedFrom?: string;
  /** The starter's files that a student edits. Its other files are given. */
  studentFiles: string[];
  /** Makes it a lab: the student brings these programs from earlier assignments. */
  programs?: OwnProgram[];
  entryFunction?: string;
  /** What a student is told comes next, once all public checks pass. */
  next?: string;
  tasks: { title: string; hints: string[] }[];
  manual: { id: string; file: string; maxPoints: number }[];
  limits?: Limits;
  /** How far leads on copying can be trusted, and whether the handout dictates most of the code's structure. */
  leads?: { trust: string; isDictated?: boolean };
  /** By the name of a module that the sandbox lacks, or "readline" to withhold it: what to use in its place. */
  instead?: Record<string, string>;
  /** With `when`, a mistake is named whenever a check ends in that kind of fault. */
  mistakes: Record<string, { title: string; hint?: string; when?: "endless" | "missing" }>;
}

/** All that grading needs, as plain data: it can be sent to a worker or saved in a workspace. */
export interface Assignment extends Manifest {
  handout: string;
  /** Changes with what students are given to do, and never with a hidden check. */
  version?: string;
  starter: Files;
  /** The checks, bundled as one CommonJS module. */
  suite: string;
  /** The parts of its source map that give an author's error a line. Students do not get it. */
  suiteMap?: { sources: (string | null)[]; mappings: string };
  /** Set if the checks import a module of Node's, and so may depend on any file. */
  usesNode?: true;
  /** The text of a rubric for markers to begin with. */
  rubric?: string;
  adaptation?: Adaptation;
}

/** `npm start` runs this file, so its top-level code is the program itself. */
export const MAIN_FILE = "src/main.ts";

/** The kit writes a failing check out as this file, so it is never a part of the work. */
export const CASE_FILE = "failing-case.ts";

export function codeFilesOf({ studentFiles }: Assignment): string[] {
  return studentFiles.filter((path) => path.endsWith(".ts"));
}

/** The student's own files, as they are handed out. */
export function untouchedFilesOf({ starter, studentFiles }: Assignment): Files {
  return Object.fromEntries(studentFiles.map((path) => [path, starter[path]]));
}

export function givenFilesOf({ starter, studentFiles }: Assignment): Files {
  return Object.fromEntries(
    Object.entries(starter).filter(([path]) => !studentFiles.includes(path)),
  );
}

/** Whether `text` is the starter's file, apart from white space. */
export function isUntouched({ starter }: Assignment, path: string, text: string): boolean {
  return text.replace(/\s+/g, "") === starter[path].replace(/\s+/g, "");
}
