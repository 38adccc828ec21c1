// The sheets that go back to a platform. It takes every cell that differs from its own as a change,
// a blank too, so each sheet has only the rows and the columns that the kit has something for.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Export } from "../import/read-gradebook.ts";
import type { Gradebook } from "../platforms/platform.ts";
import type { Totals } from "../results.ts";
import { cellOf, parseNumber, type Row } from "../sheets/sheet.ts";
import { BYTE_ORDER_MARK, toCsv, type Cell } from "../sheets/write-csv.ts";
import type { HandIn } from "../store/store.ts";
import { gradeFor, maximumOf, rowToFill } from "./scaling.ts";

interface Grade {
  row: Row;
  value: string;
  comment?: string;
}

/** What the kit has for one column of a gradebook. */
export interface ColumnOfGrades {
  gradebook: Export;
  grades: Grade[];
}

/** The cells that an import sets: by the row's line, and then by column. */
type Changes = Map<number, Map<number, string>>;

/** `handIns` are in the order of the students. */
export function columnOfGrades(
  gradebook: Export,
  handIns: readonly HandIn[],
  { students, maxTotal }: Totals,
): ColumnOfGrades {
  const asCell = cellWriterFor(gradebook);
  const grades = students.flatMap(({ total, comment, concerns }, index): Grade[] => {
    const row = rowToFill(gradebook, handIns[index]);
    if (total === null || !row) return [];
    const value = asCell(gradeFor(gradebook, total, maxTotal));
    const isOthersKept = concerns.some(({ kind }) => kind === "others-comment");
    return [{ row, value, comment: isOthersKept ? undefined : comment }];
  });
  return { gradebook, grades };
}

export function fillGradebook(
  gradebook: Export,
  handIns: readonly HandIn[],
  totals: Totals,
): { upload: string; comments?: string; summary: string } {
  const { sheet, column, roster } = gradebook;
  const filled = columnOfGrades(gradebook, handIns, totals);
  const enrolled = roster.filter(({ isTestStudent }) => !isTestStudent).length;
  return {
    upload: uploadCsv([filled]),
    comments: commentsCsv(filled),
    summary: `"${sheet.header[column]}" filled for ${filled.grades.length} of ${enrolled} students, out of ${maximumOf(gradebook) ?? ""}`,
  };
}

/** The columns are of one export. Where a row has a grade in only some, its other cells go back as they came. */
export function uploadCsv(columns: readonly ColumnOfGrades[]): string {
  const changes: Changes = new Map();
  for (const { gradebook, grades } of columns)
    for (const { row, value } of grades)
      changes.set(row.line, new Map(changes.get(row.line)).set(gradebook.column, value));
  const gradebooks = columns.map(({ gradebook }) => gradebook);
  return importCsv(gradebooks, [], changes);
}

function commentsCsv({ gradebook, grades }: ColumnOfGrades): string | undefined {
  const { column, commentColumn, commentFormatColumn } = gradebook;
  if (commentColumn === undefined) return undefined;
  const changes: Changes = new Map();
  for (const { row, value, comment } of grades) {
    if (!comment) continue;
    const cells = new Map([[column, value]]).set(commentColumn, asHtml(comment));
    if (commentFormatColumn !== undefined) cells.set(commentFormatColumn, "HTML");
    changes.set(row.line, cells);
  }
  const forComments = [commentColumn, commentFormatColumn].filter((key) => key !== undefined);
  return changes.size > 0 ? importCsv([gradebook], forComments, changes) : undefined;
}

function importCsv(
  gradebooks: readonly Gradebook[],
  moreColumns: number[],
  changes: Changes,
): string {
  const [{ sheet, keyColumns, keysComeFirst, quotesEveryCell }] = gradebooks;
  const gradeColumns = gradebooks.map(({ column }) => column);
  const wanted = [...new Set([...keyColumns, ...gradeColumns, ...moreColumns])].filter(
    (key) => key >= 0,
  );
  const columns = keysComeFirst ? wanted : wanted.toSorted((a, b) => a - b);

  const header = columns.map(
    (key) => gradebooks.find(({ column }) => column === key)?.importTitle ?? sheet.header[key],
  );
  const rows = sheet.rows
    .filter(({ line }) => changes.has(line))
    .map((row) => columns.map((key) => changes.get(row.line)?.get(key) ?? unchanged(row, key)));
  const text = toCsv([header, ...rows], {
    delimiter: sheet.delimiter === ";" ? ";" : ",",
    quoted: quotesEveryCell,
  });
  return sheet.hasByteOrderMark ? BYTE_ORDER_MARK + text : text;
}

/** A grade below 0, and the platform's dash for "never", are no formulas, and must get no apostrophe. */
function unchanged(row: Row, column: number): Cell {
  const text = cellOf(row, column);
  const isSafe = text === "-" || parseNumber(text.replace(/^-/, "")) !== undefined;
  return isSafe ? { verbatim: text } : text;
}

function asHtml(text: string): string {
  return renderToString(h("p", null, text)).replace(/\r?\n/g, "<br>");
}

export function cellWriterFor(gradebook: Gradebook): (grade: number) => string {
  const decimalSign = decimalSignOf(gradebook);
  return (grade) => String(grade).replace(".", decimalSign);
}

/** The file's own numbers show whether it was saved with decimal commas. */
function decimalSignOf({ maximum, sheet, column }: Gradebook): string {
  // Further left, a section may be called 1.2.
  const cells = [maximum, ...sheet.rows.flatMap((row) => row.cells.slice(column))];
  const example = cells.find((cell) => /^\d+[.,]\d+$/.test(cell));
  return example?.replace(/\d/g, "") ?? (sheet.delimiter === ";" ? "," : ".");
}
