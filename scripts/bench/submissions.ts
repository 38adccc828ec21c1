import { join } from "node:path";
import type { Files } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { combine, loadAnswers, type Answers } from "@bingo-kit/authoring";
import { makeZip } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";

const TYPE_ERRORS = [
  'export const limit: number = "75";',
  "export function twice(value) { return value * 2; }",
  "export function isLast(ball: number): boolean { return ball === highest; }",
  "export function countOf(balls: number[]): number { return balls.length(); }",
  "export function withBall(balls: number[]): void { balls.append(1); }",
];

/** A fifth has a type error and a fifth two mistakes. Of the rest, half are right and half have one. */
function workOf(number: number, { right, seeded }: Answers, pairs: Files[]): Files {
  const pick = <Item>(pool: Item[], every: number): Item =>
    pool[Math.floor(number / every) % pool.length];
  if (number % 5 === 4) return pairs[(number * 7) % pairs.length];
  const { files } = pick<{ files: Files }>(number % 2 === 0 ? right : seeded, 2);
  if (number % 5 !== 3) return files;
  return { ...files, "src/Bingo.ts": `${files["src/Bingo.ts"]}${pick(TYPE_ERRORS, 5)}\n` };
}

/**
 * Writes a folder for each student, and returns them. The first holds the reference. A numbered
 * comment makes every source file distinct.
 */
export async function writeClass(id: string, size: number, folder: string): Promise<string[]> {
  const assignment = await loadAssignment(`assignments/${id}`);
  const answers = await loadAnswers(`assignments/${id}`, assignment);
  const pairs = answers.seeded
    .flatMap((first, index) =>
      answers.seeded.slice(index + 1).map((second) => combine(first, second)),
    )
    .filter((files) => files !== undefined);

  return Array.from({ length: size }, (_, number) => {
    const student = join(folder, `student-${number}`);
    const files = workOf(number, answers, pairs);
    for (const [path, text] of Object.entries({ ...assignment.starter, ...files })) {
      const isOwnCode = path in files && path.endsWith(".ts");
      writeFileAtomically(join(student, path), isOwnCode ? `// ${number}\n${text}` : text);
    }
    return student;
  });
}

export async function writeReferenceZip(id: string, path: string): Promise<void> {
  const folder = `assignments/${id}`;
  const [{ files }] = (await loadAnswers(folder, await loadAssignment(folder))).right;
  writeFileAtomically(path, makeZip(files));
}
