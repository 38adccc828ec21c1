import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Assignment, Files } from "@bingo-kit/assignment";
import { readSubmission, readYaml } from "@bingo-kit/assignment/node";
import { InputError } from "@bingo-kit/basics";
import * as z from "zod";
import { borrowedPrograms } from "./borrowed-programs.ts";
import { changeSchema, withEdits } from "./edits.ts";

const seededSchema = z.strictObject({
  name: z.string(),
  task: z.int(),
  /** Left out for a slip that must cost points but be given no name. */
  mistake: z.string().optional(),
  answer: z.string().default("reference"),
  /** It hangs or throws in code that other tasks need, or leaves them nothing to work with. */
  blocksOthers: z.boolean().default(false),
  /** Other tasks that fairly lose points by it. */
  alsoLoses: z.array(z.int()).default([]),
  /** The fewest and the most points that it may cost. */
  cost: z.tuple([z.int(), z.int()]).optional(),
  ...changeSchema.shape,
});

export interface RightAnswer {
  name: string;
  files: Files;
}

type Declared = z.infer<typeof seededSchema>;

export type SeededMistake = Declared & { files: Files };

export interface Answers {
  /** The reference comes first. */
  right: RightAnswer[];
  seeded: SeededMistake[];
  /** Seeded in a right answer that has been removed. */
  withoutAnswer: Declared[];
  /** Their edits no longer fit their answer. */
  misfits: (Declared & { cause: string })[];
}

/** The answers are in solution/ inside the assignment, or in solutions/<name> beside its parent. */
export function solutionFolderOf(assignmentFolder: string): string {
  const folder = resolve(assignmentFolder);
  const places = [join(folder, "solution"), join(folder, "../../solutions", basename(folder))];
  const found = places.find((place) => existsSync(place));
  if (!found)
    throw new InputError(`${assignmentFolder} has no answers. Put them in ${places.join(" or ")}`);
  return found;
}

/** Each with its place in the solution folder. The reference comes first. */
export function rightAnswersIn(solution: string): { name: string; place: string }[] {
  const others = join(solution, "others");
  const names = existsSync(others) ? readdirSync(others).sort() : [];
  return [
    { name: "reference", place: "" },
    ...names
      .filter((name) => !name.startsWith("."))
      .map((name) => ({ name, place: `others/${name}/` })),
  ];
}

export async function loadAnswers(
  assignmentFolder: string,
  assignment: Assignment,
): Promise<Answers> {
  const folder = solutionFolderOf(assignmentFolder);
  const programs = await borrowedPrograms(folder, assignment);
  const right: RightAnswer[] = [];
  for (const { name, place } of rightAnswersIn(folder)) {
    const { files } = await readSubmission(assignment, join(folder, place));
    right.push({ name, files: { ...programs, ...files } });
  }

  const path = join(folder, "mistakes.yaml");
  const answers: Answers = { right, seeded: [], withoutAnswer: [], misfits: [] };
  for (const seeded of await readYaml(path, z.array(seededSchema))) {
    const answer = right.find(({ name }) => name === seeded.answer);
    const edited = answer && withEdits(answer.files, seeded);
    if (!edited) answers.withoutAnswer.push(seeded);
    else if ("cause" in edited) answers.misfits.push({ ...seeded, ...edited });
    else answers.seeded.push({ ...seeded, ...edited });
  }
  return answers;
}

/** The answer with both mistakes. Undefined if they edit different answers, or the same code. */
export function combine(first: SeededMistake, second: SeededMistake): Files | undefined {
  if (first.answer !== second.answer) return undefined;
  const one = withEdits(first.files, second);
  const other = withEdits(second.files, first);
  const agree = "files" in one && "files" in other && isDeepStrictEqual(one.files, other.files);
  return agree ? one.files : undefined;
}
