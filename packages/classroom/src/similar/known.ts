// Work from outside the class that a student may have copied.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { readSubmission } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { InputError } from "@bingo-kit/basics";
import { labelOf } from "../results.ts";
import { Store, type KnownWork } from "../store/store.ts";

/** The assignment's own answers, if it has any, and all the work at `paths`. */
export async function readKnown(
  assignment: Assignment,
  folder: string,
  paths: readonly string[] = [],
): Promise<KnownWork[]> {
  const { right } = await loadAnswers(folder, assignment).catch(orNothing({ right: [] }));
  const known = right.map(({ name, files }) => ({
    source: `the assignment's answer "${name}"`,
    files,
  }));
  for (const path of paths) {
    const found = await workAt(assignment, path);
    if (found.length === 0)
      throw new InputError(`${path}: --known found no work on ${assignment.id} there`);
    known.push(...found);
  }
  return known;
}

async function workAt(assignment: Assignment, path: string): Promise<KnownWork[]> {
  if (!existsSync(path)) throw new InputError(`${path}: there is no such file or folder`);
  const earlier = new Store(path).findClass();
  if (earlier)
    return earlier.handIns.flatMap((one) =>
      one.submission
        ? { source: `${basename(path)}: ${labelOf(one)}`, files: one.submission.files }
        : [],
    );
  const names = statSync(path).isDirectory() ? readdirSync(path).sort() : ["src"];
  const isOneAnswer = names.some((name) => name === "src" || name.endsWith(".ts"));
  const found: KnownWork[] = [];
  for (const source of isOneAnswer ? [path] : names.map((name) => join(path, name))) {
    const work = await readSubmission(assignment, source).catch(orNothing(undefined));
    if (work) found.push({ source, files: work.files });
  }
  return found;
}

function orNothing<Nothing>(nothing: Nothing): (error: unknown) => Nothing {
  return (error) => {
    if (error instanceof InputError) return nothing;
    throw error;
  };
}
