import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readSubmission } from "@bingo-kit/intake";
import type { Assignment, Files } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import * as z from "zod";
import { readData } from "./read-content.ts";

const seededSchema = z.strictObject({
  name: z.string(),
  task: z.int(),
  /** Left out for a slip that must cost points but be given no name. */
  mistake: z.string().optional(),
  answer: z.string().default("reference"),
  /** It hangs or throws in code that other tasks need, or leaves them nothing to work with. */
  blocksOthers: z.boolean().default(false),
  /** The fewest and the most points that it may cost. */
  cost: z.tuple([z.int(), z.int()]).optional(),
  file: z.string(),
  edits: z.array(z.strictObject({ find: z.string().min(1), replace: z.string() })).min(1),
});

export interface RightAnswer {
  name: string;
  files: Files;
}

export type SeededMistake = z.infer<typeof seededSchema> & { files: Files };

export interface Answers {
  /** The reference comes first. */
  right: RightAnswer[];
  seeded: SeededMistake[];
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

export async function loadAnswers(
  assignmentFolder: string,
  assignment: Assignment,
): Promise<Answers> {
  const folder = solutionFolderOf(assignmentFolder);
  const others = join(folder, "others");
  const otherNames = existsSync(others)
    ? readdirSync(others).filter((name) => !name.startsWith("."))
    : [];

  const right: RightAnswer[] = [];
  for (const name of ["reference", ...otherNames.sort()]) {
    const { files } = await readSubmission(
      assignment,
      name === "reference" ? folder : join(others, name),
    );
    right.push({ name, files });
  }

  // Imported here, as `grade` shares this bundle and has no use for it.
  const { default: yaml } = await import("yaml");
  const path = join(folder, "mistakes.yaml");
  const declared = existsSync(path)
    ? readData(path, (text) => yaml.parse(text) ?? [], z.array(seededSchema))
    : [];
  return {
    right,
    seeded: declared.map((seeded) => ({ ...seeded, files: applyEdits(seeded, right, path) })),
  };
}

function applyEdits(
  seeded: z.infer<typeof seededSchema>,
  right: RightAnswer[],
  path: string,
): Files {
  const reject = (cause: string): never => {
    throw new InputError(`${path}: "${seeded.name}" ${cause}`);
  };
  const { files } =
    right.find(({ name }) => name === seeded.answer) ??
    reject(`edits an unknown answer, ${seeded.answer}`);
  if (!(seeded.file in files)) reject(`edits ${seeded.file}, which ${seeded.answer} does not have`);

  const edited = withEdits(files, seeded);
  return "cause" in edited ? reject(edited.cause) : edited.files;
}

/** The answer with both mistakes. Undefined if they edit different answers, or the same code. */
export function combine(first: SeededMistake, second: SeededMistake): Files | undefined {
  if (first.answer !== second.answer) return undefined;
  const [one, other] = [withEdits(first.files, second), withEdits(second.files, first)];
  const agree = "files" in one && "files" in other && isDeepStrictEqual(one.files, other.files);
  return agree ? one.files : undefined;
}

function withEdits(
  files: Files,
  { file, edits }: z.infer<typeof seededSchema>,
): { files: Files } | { cause: string } {
  let text = files[file];
  for (const { find, replace } of edits) {
    // Any white space matches any other, so that an edit can be written on one line.
    const words = find
      .trim()
      .split(/\s+/)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(words.join("\\s+"), "g");
    const matches = text.match(pattern)?.length ?? 0;
    if (matches !== 1)
      return { cause: `must find its text once, but finds it ${matches} times: ${find}` };
    text = text.replace(pattern, () => replace);
  }
  return { files: { ...files, [file]: text } };
}
