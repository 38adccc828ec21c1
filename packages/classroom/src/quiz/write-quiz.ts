// A quiz on each student's own code. A rerun adds those who have no sheet yet, and changes nobody else's.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isLab } from "@bingo-kit/assignment";
import { InputError, plural, printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { GraderPool } from "@bingo-kit/grader/node";
import { ClassFolder } from "../class-folder.ts";
import type { Progress } from "../grade/grade-all.ts";
import { gradedSubmission } from "../grade/works.ts";
import { labelOf } from "../results.ts";
import { fileNamesFor } from "../store/file-names.ts";
import { hashOf, Store } from "../store/store.ts";
import { startQuizMarks } from "./marks.ts";
import { FULL_SHEET, keyPage, sheetsPage } from "./sheets.tsx";
import {
  hasSheet,
  isPrintable,
  listingOf,
  readSitting,
  sittingFolder,
  writeSitting,
  type Entry,
  type QuizSheet,
} from "./sitting.ts";

const alphabet = new Intl.Collator("en", { numeric: true });

/** Returns what to tell the instructor. */
export async function writeQuiz(
  path: string,
  seed: number,
  grader: GraderPool,
  onProgress: Progress,
): Promise<string> {
  const classFolder = ClassFolder.open(path, grader);
  const { imported } = classFolder;
  const { assignment } = imported;
  if (isLab(assignment))
    throw new InputError(
      `${path}: this is a lab class. A lab hand-in holds three programs, and a sheet is about one. Set the quiz on the class of grid, fields or objects.`,
    );
  const folder = sittingFolder(path, seed);
  const recorded = readSitting(folder);
  const sat = new Set(recorded.filter(hasSheet).map(({ id }) => id));

  const { works, students } = await classFolder.total();
  const others = works
    .map((work, at) => ({ student: students[at], submission: gradedSubmission(work) }))
    .filter(({ student }) => !sat.has(student.id));
  const newcomers = others.flatMap(({ student, submission }) =>
    submission ? { student, submission } : [],
  );
  let done = 0;
  onProgress(done, newcomers.length);
  const added = await Promise.all(
    newcomers.map(async ({ student: { id, name, section }, submission }): Promise<QuizSheet> => {
      const ownSeed = parseInt(hashOf(`${seed} ${id}`).slice(0, 7), 16);
      const asked = await grader.quiz(assignment, submission, ownSeed);
      onProgress(++done, newcomers.length);
      const questions = asked.map(({ kind, text, file, line, answer }) => ({
        kind,
        text,
        file,
        line,
        answer,
      }));
      return { id, name, section, questions, code: listingOf(asked) };
    }),
  );

  const entries = [...recorded.filter(({ id }) => !added.some((one) => one.id === id)), ...added];
  if (added.length > 0) writeSitting(folder, entries);
  const title = titleOf(assignment.title, seed);
  const written = writePages(folder, title, entries, added);
  const rows = entries.filter(hasSheet).map((entry) => {
    const { name = entry.id, section } = students.find(({ id }) => id === entry.id) ?? {};
    return { name, section, ...entry };
  });
  startQuizMarks(join(folder, "marks.csv"), imported, inOrder(rows));

  const short = added.filter(({ questions }) => questions.length < FULL_SHEET);
  const absent = others.filter(({ submission }) => !submission);
  return printable(
    [
      ...(sat.size > 0
        ? [`${plural(sat.size, "sheet")} kept as printed, ${added.length} added.`]
        : []),
      ...listed(
        `Too little working code for ${FULL_SHEET} questions. Their sheets say what to ask in person:`,
        short.map((sheet) => `${labelOf(sheet)}: ${plural(sheet.questions.length, "question")}`),
      ),
      ...listed(
        "No work, and so no sheet. Once their work is graded, run this again:",
        absent.map(({ student }) => labelOf(student)),
      ),
      ...written,
      `${join(folder, "marks.csv")}: yours, for how many each student got right`,
      `${join(folder, "quiz.json")}: the record of this sitting. Keep it`,
    ].join("\n"),
  );
}

/** One student's sheet, just as it was first printed. Returns what to tell the instructor. */
export function writeSheetAgain(path: string, seed: number, id: string): string {
  const { assignment } = new Store(path).readClass();
  const folder = sittingFolder(path, seed);
  const entries = readSitting(folder).filter(hasSheet);
  const entry = entries.find((one) => one.id === id);
  if (!entry)
    throw new InputError(
      `${folder}: nobody with the id "${id}" has a sheet in this sitting. Its marks.csv has the ids. To add a student, leave out --student.`,
    );
  if (!isPrintable(entry))
    return printable(
      `${join(folder, "sheets.html")}: an earlier release made the sheet of ${id}, so print their two pages from this file`,
    );
  const file = join(folder, `sheet-${fileNamesFor(entries).get(id) ?? ""}.html`);
  writeFileAtomically(file, sheetsPage(titleOf(assignment.title, seed), [entry]));
  return printable(`${file}: the sheet of ${labelOf(entry)}, to print on both sides`);
}

function titleOf(assignmentTitle: string, seed: number): string {
  return `${assignmentTitle}: quiz ${seed}`;
}

/** Returns each page, with a word on it. */
function writePages(
  folder: string,
  title: string,
  entries: readonly Entry[],
  added: readonly QuizSheet[],
): string[] {
  const sheets = inOrder(entries.filter(isPrintable));
  // The pages of release 0.2.0 cannot be made again from its record, so they stay as they are.
  const prefix = entries.filter(hasSheet).every(isPrintable) ? "" : "later-";
  const pages = [
    {
      name: `${prefix}sheets.html`,
      make: () => sheetsPage(title, sheets),
      what: `${plural(sheets.length, "sheet")}, to print on both sides`,
    },
    {
      name: `${prefix}key.html`,
      make: () => keyPage(title, sheets),
      what: "the answers, for markers",
    },
  ];
  if (added.length > 0 && added.length < sheets.length)
    pages.push({
      name: "new-sheets.html",
      make: () => sheetsPage(title, inOrder(added)),
      what: `only the ${plural(added.length, "sheet")} that this run added`,
    });
  if (sheets.length === 0) return [];
  return pages.map(({ name, make, what }) => {
    const file = join(folder, name);
    if (added.length > 0 || !existsSync(file)) writeFileAtomically(file, make());
    return `${file}: ${what}`;
  });
}

function inOrder<One extends { name: string; section?: string }>(all: readonly One[]): One[] {
  return all.toSorted(
    (a, b) =>
      alphabet.compare(a.section ?? "", b.section ?? "") || alphabet.compare(a.name, b.name),
  );
}

function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}
