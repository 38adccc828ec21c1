// A lab's answers need programs. They borrow other assignments' answers, and so hold no copy of them.
import { join } from "node:path";
import {
  filesWhere,
  givenFilesOf,
  MAIN_FILE,
  ORIGINAL,
  under,
  type Assignment,
  type Files,
} from "@bingo-kit/assignment";
import { readFolder, readYaml } from "@bingo-kit/assignment/node";
import { InputError } from "@bingo-kit/basics";
import * as z from "zod";
import { changeSchema, withEdits } from "./edits.ts";

export const PROGRAMS_FILE = "programs.yaml";

const borrowedSchema = z.strictObject({
  program: z.string(),
  /** The answer's folder, from this file's. */
  from: z.string(),
  changes: z.array(changeSchema),
});

/** Each program with its edits, and its original. */
export async function borrowedPrograms(solution: string, assignment: Assignment): Promise<Files> {
  const listPath = join(solution, PROGRAMS_FILE);
  const given = givenFilesOf(assignment);
  const all: Files = {};
  for (const { program, from, changes } of await readYaml(listPath, z.array(borrowedSchema))) {
    const original = filesWhere(
      under("src/", await readFolder(join(solution, from, "src"))),
      (path) => path !== MAIN_FILE && !(`${program}/${path}` in given),
    );
    let files = original;
    for (const change of changes) {
      const edited = withEdits(files, change);
      if ("cause" in edited)
        throw new InputError(`${listPath}: the change to ${program} ${edited.cause}`);
      files = edited.files;
    }
    Object.assign(all, under(`${program}/`, files), under(`${ORIGINAL}${program}/`, original));
  }
  return all;
}
