// The sheets that go back to a platform. It takes every cell that differs from its own as a change,
// a blank too, so each sheet has only the rows and the columns that the kit has something for.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Export } from "../import/read-gradebook.ts";
import type { Gradebook } from "../platforms/platform.ts";
import type { Totals } from "../results.ts";
import { cellOf, type Row } from "../sheets/sheet.ts";
import { BYTE_ORDER_MARK, toCsv, type Cell } from "../sheets/write-csv.ts";
import type { HandIn } from "../store/store.ts";
import { gradeFor, maximumOf, rowToFill } from "./scaling.ts";

interface Grade {
  row: Row;
  value: string;
  comment?: string;
}

/** `handIns` are in the order of the students. */
export function fillGradebook(
  gradebook: Export,
  handIns: readonly HandIn[],
  { students, maxTotal }: Totals,
): { upload: string; comments?: string; summary: string } {
  const { sheet, column, roster, commentColumn, commentFormatColumn } = gradebook;
  const decimalSign = decimalSignOf(gradebook);
  const grades = students.flatMap(({ total, comment, concerns }, index): Grade[] => {
    const row = rowToFill(gradebook, handIns[index]);
    if (total === null || !row) return [];
    const value = String(gradeFor(gradebook, total, maxTotal)).replace(".", decimalSign);
    const isOthersKept = concerns.some(({ kind }) => kind === "others-comment");
    return [{ row, value, comment: isOthersKept ? undefined : comment }];
  });
  grades.sort((a, b) => a.row.line - b.row.line);

  const commented = commentColumn === undefined ? [] : grades.filter(({ comment }) => comment);
  const forComments = [commentColumn, commentFormatColumn].filter((key) => key !== undefined);
  const enrolled = roster.filter(({ isTestStudent }) => !isTestStudent).length;
  return {
    upload: importCsv(gradebook, grades, []),
    comments: commented.length > 0 ? importCsv(gradebook, commented, forComments) : undefined,
    summary: `"${sheet.header[column]}" filled for ${grades.length} of ${enrolled} students, out of ${maximumOf(gradebook) ?? ""}`,
  };
}

function importCsv(gradebook: Gradebook, grades: readonly Grade[], moreColumns: number[]): string {
  const { sheet, column, keyColumns, commentColumn, commentFormatColumn, importTitle } = gradebook;
  const wanted = [...new Set([...keyColumns, column, ...moreColumns])].filter((key) => key >= 0);
  const columns = gradebook.keysComeFirst ? wanted : wanted.toSorted((a, b) => a - b);

  const cellFor = ({ row, value, comment = "" }: Grade, key: number): Cell => {
    if (key === column) return value;
    if (key === commentColumn) return asHtml(comment);
    if (key === commentFormatColumn) return "HTML";
    // The platform's dash for "never" must go back unchanged.
    const text = cellOf(row, key);
    return text === "-" ? { verbatim: text } : text;
  };
  const header = columns.map(
    (key) => (key === column ? importTitle : undefined) ?? sheet.header[key],
  );
  const rows = grades.map((grade) => columns.map((key) => cellFor(grade, key)));
  const text = toCsv([header, ...rows], {
    delimiter: sheet.delimiter === ";" ? ";" : ",",
    quoted: gradebook.quotesEveryCell,
  });
  return sheet.hasByteOrderMark ? BYTE_ORDER_MARK + text : text;
}

function asHtml(text: string): string {
  return renderToString(h("p", null, text)).replace(/\r?\n/g, "<br>");
}

/** The file's own numbers show whether it was saved with decimal commas. */
function decimalSignOf({ maximum, sheet, column }: Gradebook): string {
  // Further left, a section may be called 1.2.
  const cells = [maximum, ...sheet.rows.flatMap((row) => row.cells.slice(column))];
  const example = cells.find((cell) => /^\d+[.,]\d+$/.test(cell));
  return example?.replace(/\d/g, "") ?? (sheet.delimiter === ";" ? "," : ".");
}
