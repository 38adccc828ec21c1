import type { Assignment, Files } from "@bingo-kit/assignment";
import { spread, type Answers } from "@bingo-kit/authoring";
import { makeZip } from "@bingo-kit/basics";
import { toCsv } from "./sheets/write-csv.ts";
import { RUN_LENGTH } from "./similar/fingerprints.ts";

const COPIED_PAIR = [3, 5];
const FIRST_USER_ID = 10_000;
const FIRST_ATTACHMENT_ID = 700_000;

/** A Canvas download and gradebook, made from an assignment's right answers and seeded mistakes. */
export function generateClass(
  assignment: Assignment,
  answers: Answers,
  size: number,
): { download: Uint8Array; gradebook: string } {
  const uploads: Record<string, Uint8Array> = {};
  const roster: (string | number)[][] = [];
  for (let number = 1; number <= size; number++) {
    const name = `generated${String(number).padStart(String(size).length, "0")}`;
    const id = FIRST_USER_ID + number;
    roster.push([name, id, "Generated sample", ""]);

    const files = workOf(number, assignment, answers);
    const late = number % 11 === 0 ? "_LATE" : "";
    if (files)
      uploads[`${name}${late}_${id}_${FIRST_ATTACHMENT_ID + number}_work.zip`] = makeZip(files);
  }
  const gradebook = toCsv([
    ["Student", "ID", "Section", `${assignment.title} (1)`],
    ["Points Possible", "", "", 20],
    ...roster,
  ]);
  return { download: makeZip(uploads), gradebook };
}

/** Five students show what else a class holds. Of the rest, half are right. */
function workOf(number: number, assignment: Assignment, answers: Answers): Files | undefined {
  const { right, seeded } = answers;
  if (number === 7) return undefined;
  if (number === 13) return { "essay.txt": "A generated sample of the wrong upload.\n" };
  if (number === 19) return assignment.starter;

  // The others all begin from the reference, so that only the copied pair has something rare in common.
  const mistakes = seeded.filter(({ answer }) => answer === "reference");
  const pool = number % 2 === 0 && mistakes.length > 0 ? mistakes : right.slice(0, 1);
  const isCopied = COPIED_PAIR.includes(number);
  const { files } = isCopied
    ? right[right.length - 1]
    : pool[Math.floor(spread(number) * pool.length)];
  return asGeneratedWork(files, number, assignment, answers, isCopied);
}

/** An answer with the reference's prose, and a label that says where it came from. */
export function asGeneratedWork(
  files: Files,
  number: number,
  { manual }: Assignment,
  { right: [reference] }: Answers,
  isCopied = false,
): Files {
  const written = manual.filter(({ file }) => file in reference.files);
  const prose = Object.fromEntries(written.map(({ file }) => [file, reference.files[file]]));
  // Without it, all who have the reference would be identical.
  const ownTouch = isCopied ? "" : `export const SAMPLE = ${"0 + ".repeat(RUN_LENGTH)}${number};\n`;
  const labelled = Object.entries({ ...prose, ...files }).map(([path, text]) => [
    path,
    path.endsWith(".ts")
      ? `// Generated sample ${number}. No student wrote this.\n${text}${ownTouch}`
      : text,
  ]);
  return Object.fromEntries(labelled) as Files;
}
