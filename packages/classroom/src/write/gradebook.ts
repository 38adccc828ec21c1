// The two sheets that go back to a platform: its whole export, and only what has to be imported.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Export } from "../import/read-gradebook.ts";
import type { Gradebook } from "../platforms/platform.ts";
import { toHundredths, type Results } from "../results.ts";
import { cellOf, parseNumber, withEdits, type Row } from "../sheets/sheet.ts";
import { BYTE_ORDER_MARK, toCsv, type Cell } from "../sheets/write-csv.ts";
import type { HandIn } from "../store/store.ts";

interface Grade {
  row: Row;
  value: string;
  comment?: string;
}

/** `handIns` are in the order of the results' students. */
export function fillGradebook(
  gradebook: Export,
  handIns: readonly HandIn[],
  { students, maxTotal }: Results,
): { whole: Uint8Array; upload: string; summary: string } {
  const { sheet, column, roster } = gradebook;
  const maximum = parseNumber(gradebook.maximum);
  const scale = maximum ? maximum / maxTotal : 1;
  const decimalSign = decimalSignOf(gradebook);
  const grades = students.flatMap(({ total, comment }, index): Grade[] => {
    const { enrolled } = handIns[index];
    if (total === null || !enrolled || enrolled.isExcused || enrolled.isLocked) return [];
    const value = String(toHundredths(total * scale)).replace(".", decimalSign);
    return [{ row: sheet.rows[enrolled.row], value, comment }];
  });
  grades.sort((a, b) => a.row.line - b.row.line);

  const scaling = maximum
    ? `out of ${maximum}`
    : `out of ${maxTotal} and not scaled, as the file gives no maximum`;
  const enrolled = roster.filter(({ isTestStudent }) => !isTestStudent).length;
  return {
    whole: withEdits(
      sheet,
      grades.map((grade) => ({ ...grade, column })),
    ),
    upload: uploadCsv(gradebook, grades),
    summary: `"${sheet.header[column]}" filled for ${grades.length} of ${enrolled} students, ${scaling}`,
  };
}

/** A platform takes every cell that differs from its own as a change, so no other grade is in it. */
function uploadCsv(gradebook: Gradebook, grades: readonly Grade[]): string {
  const { sheet, column, keyColumns, commentColumn, commentFormatColumn, importTitle } = gradebook;
  const forComments = grades.some(({ comment }) => comment)
    ? [commentColumn, commentFormatColumn]
    : [];
  const wanted = [column, ...keyColumns, ...forComments];
  const columns = [...sheet.header.keys()].filter((key) => wanted.includes(key));

  const cellFor = ({ row, value, comment }: Grade, key: number): Cell => {
    if (key === column) return value;
    if (comment && key === commentColumn) return asHtml(comment);
    if (comment && key === commentFormatColumn) return "HTML";
    // The platform's dash for "never", and a comment that it already has, must go back unchanged.
    const text = cellOf(row, key);
    return text === "-" || key === commentColumn ? { verbatim: text } : text;
  };
  const header = columns.map(
    (key) => (key === column ? importTitle : undefined) ?? sheet.header[key],
  );
  const rows = grades.map((grade) => columns.map((key) => cellFor(grade, key)));
  const text = toCsv([header, ...rows], {
    delimiter: sheet.delimiter === ";" ? ";" : ",",
    quoted: gradebook.quotesEveryCell,
  });
  return sheet.text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text;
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
