// A sitting's marks.csv belongs to the markers. The kit makes it and adds rows to it, and changes none.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { groupBy } from "../group-by.ts";
import {
  cellOf,
  columnOf,
  columnsOf,
  parseNumber,
  readSheet,
  refuseUnreadable,
  type Row,
  type Sheet,
} from "../sheets/sheet.ts";
import { appendRows, BYTE_ORDER_MARK, toCsv, type Cell } from "../sheets/write-csv.ts";
import type { ImportedClass } from "../store/store.ts";
import { othersNamedIn, ownerOf, ownersByRow } from "../typed-files/row-owners.ts";
import { sittingFolders, type Entry } from "./sitting.ts";

const TITLES = ["id", "name", "section", "asked", "right"];
const NEEDED_TITLES = ["id", "asked", "right"];

export interface QuizMark {
  asked: number;
  right: number;
}

/** What the sittings say of one student. With a doubt, the mark waits. */
export type QuizResult =
  { mark: QuizMark; doubt?: undefined } | { mark?: undefined; doubt: string };

/** Sees to it that the file is there, and that everyone with a sheet has a row. */
export function startQuizMarks(
  path: string,
  imported: ImportedClass,
  entries: readonly Entry[],
): void {
  if (!existsSync(path)) writeFileAtomically(path, BYTE_ORDER_MARK + toCsv([TITLES]));
  const sheet = marksSheet(path);
  const listed = new Set([
    ...[...ownersByRow(sheet, imported).values()].flat(),
    ...sheet.rows.map((row) => cellIn(sheet, row, "id")),
  ]);
  const newRows = entries
    .filter(({ id }) => !listed.has(id))
    .map(({ id, name, section, questions }) => {
      const cells: Cell[] = [id, name, section, questions.length];
      return sheet.header.map((title) => cells[columnOf(TITLES, title)]);
    });
  if (newRows.length > 0) appendRows(sheet, newRows);
}

/** By student id, from all of a class's sittings. A student whose `right` is blank has no result. */
export function readQuizResults(
  classFolder: string,
  imported: ImportedClass,
): Map<string, QuizResult> {
  const found = sittingFolders(classFolder)
    .map((folder) => join(folder, "marks.csv"))
    .filter((path) => existsSync(path))
    .flatMap((path) => resultsIn(marksSheet(path), imported));
  const results = new Map<string, QuizResult>();
  for (const [id, own] of groupBy(found, (one) => one.id)) {
    const places = own.map(({ place }) => place).join(" and ");
    const twice = {
      doubt: `has marks in ${places}. Leave "right" filled in only where it counts.`,
    };
    const doubted = own.find(({ result }) => result.doubt);
    results.set(id, doubted?.result ?? (own.length > 1 ? twice : own[0].result));
  }
  return results;
}

function marksSheet(path: string): Sheet {
  const sheet = readSheet(path, (cells) => columnOf(cells, "id") >= 0 && cells.length > 1);
  const wrong = NEEDED_TITLES.find((title) => columnsOf(sheet?.header ?? [], title).length !== 1);
  if (sheet && !wrong) return sheet;
  throw new InputError(
    `${path}: the header must have one column "${wrong ?? "id"}". Its columns are: ${TITLES.join(", ")}`,
  );
}

function cellIn({ header }: Sheet, row: Row, title: string): string {
  return cellOf(row, columnOf(header, title));
}

function resultsIn(
  sheet: Sheet,
  imported: ImportedClass,
): { id: string; place: string; result: QuizResult }[] {
  return [...ownersByRow(sheet, imported)]
    .filter(([row]) => cellIn(sheet, row, "right") !== "")
    .flatMap(([row, owners]) => {
      const id = ownerOf(sheet, row, owners);
      const place = `${sheet.path}, line ${row.line}`;
      const mark = markIn(sheet, row, place);
      const name = cellIn(sheet, row, "name");
      const others = othersNamedIn(name, id, imported);
      const doubt = `${place} has the id ${id} beside the name ${name}. Put the row right.`;
      const result: QuizResult = others.length > 0 ? { doubt } : { mark };
      return [id, ...others].map((one) => ({ id: one, place, result }));
    });
}

function markIn(sheet: Sheet, row: Row, place: string): QuizMark {
  const numberUnder = (title: string): number => {
    const cell = cellIn(sheet, row, title);
    refuseUnreadable(sheet, row.line, [cell]);
    const number = parseNumber(cell);
    if (number !== undefined) return number;
    throw new InputError(
      `${place}: "${title}" must be a number, and is "${cell}". For a student who did not sit the quiz, leave "right" blank.`,
    );
  };
  const asked = numberUnder("asked");
  const right = numberUnder("right");
  if (asked > 0 && right <= asked) return { asked, right };
  throw new InputError(
    `${place}: ${right} right of ${asked} asked cannot be. Count the questions that were asked in person under "asked" too.`,
  );
}
