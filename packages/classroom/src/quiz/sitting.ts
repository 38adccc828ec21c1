// A sitting's record, quiz.json. Its sheets may have been printed, so what is in it never changes.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { CodeLine, Question } from "@bingo-kit/coach";
import { readKitsJson } from "../store/kits-json.ts";

const FIRST_SEED = 1;

export interface Entry {
  id: string;
  questions: Pick<Question, "kind" | "text" | "file" | "line" | "answer">[];
  /** Release 0.2.0 kept none of these. */
  name?: string;
  section?: string;
  code?: CodeLine[];
}

/** An entry with all that its sheet needs. */
export type QuizSheet = Entry & Required<Pick<Entry, "name" | "code">>;

export function isPrintable(entry: Entry): entry is QuizSheet {
  return entry.code !== undefined;
}

/** Release 0.2.0 made no sheet for a student without questions. */
export function hasSheet(entry: Entry): boolean {
  return isPrintable(entry) || entry.questions.length > 0;
}

export function sittingFolder(classFolder: string, seed: number): string {
  return join(classFolder, "quiz", seed === FIRST_SEED ? "" : `seed-${seed}`);
}

export function sittingFolders(classFolder: string): string[] {
  const first = sittingFolder(classFolder, FIRST_SEED);
  if (!existsSync(first)) return [];
  const others = readdirSync(first).filter((name) => /^seed-\d+$/.test(name));
  return [first, ...others.map((name) => join(first, name))];
}

export function readSitting(folder: string): Entry[] {
  const path = join(folder, "quiz.json");
  if (!["quiz.json", "key.html"].some((name) => existsSync(join(folder, name)))) return [];
  const record = readKitsJson(path) as { formatVersion?: number; students?: Entry[] } | undefined;
  if (record?.formatVersion === 1 && Array.isArray(record.students)) return record.students;
  throw new InputError(
    `${path}: this record of the sitting is missing or cannot be read, and new questions might not fit the printed sheets. Put it back from a copy, or start another sitting with --seed.`,
  );
}

export function writeSitting(folder: string, students: readonly Entry[]): void {
  const text = `${JSON.stringify({ formatVersion: 1, students }, null, 1)}\n`;
  writeFileAtomically(join(folder, "quiz.json"), text);
}

/** The code of all the questions, with each line once and in its place. */
export function listingOf(questions: readonly Question[]): CodeLine[] {
  const lines = new Map<string, CodeLine>();
  for (const code of questions.flatMap((question) => question.code)) {
    const place = `${code.path}:${code.line}`;
    const marks = [...(lines.get(place)?.marks ?? []), ...(code.marks ?? [])];
    const distinct = [...new Map(marks.map((mark) => [mark.letter, mark])).values()];
    lines.set(place, distinct.length > 0 ? { ...code, marks: distinct } : code);
  }
  return [...lines.values()].sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
}
