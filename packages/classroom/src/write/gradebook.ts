// The two sheets that go back to a platform: its whole export, and only what has to be imported.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Export } from "../import/read-gradebook.ts";
import { platformNamed } from "../platforms/index.ts";
import type { Gradebook } from "../platforms/platform.ts";
import { toHundredths, type Results, type Student } from "../results.ts";
import { cellOf, parseNumber, withEdits, type Row } from "../sheets/sheet.ts";
import { BYTE_ORDER_MARK, toCsv, type Cell } from "../sheets/write-csv.ts";
import type { Standing } from "../store/history.ts";
import type { HandIn } from "../store/store.ts";

interface Grade {
  row: Row;
  value: string;
  comment?: string;
}

/** The points that a total comes to in the gradebook's column. */
function scaled(gradebook: Export, total: number, maxTotal: number): number {
  return toHundredths((total * (parseNumber(gradebook.maximum) ?? maxTotal)) / maxTotal);
}

/** What the import would give a student. Undefined if it leaves their row out. */
function gradeOf(
  gradebook: Export,
  { enrolled }: HandIn,
  { total }: Student,
  maxTotal: number,
): number | undefined {
  if (total === null || !enrolled || enrolled.isExcused || enrolled.isLocked) return undefined;
  const isCapped = platformNamed(gradebook.platform).dropsExtraPoints;
  return scaled(gradebook, isCapped ? Math.min(total, maxTotal) : total, maxTotal);
}

/** What the import would do to this student that the instructor may not expect. */
export function cautionsAbout(
  gradebook: Export,
  handIn: HandIn,
  student: Student,
  { maxTotal, past }: { maxTotal: number; past: readonly Standing[] },
): string[] {
  const { sheet, column, commentColumn = -1, platform } = gradebook;
  const [{ enrolled }, { total, comment }] = [handIn, student];
  if (enrolled?.isLocked && total !== null)
    return ["the platform has locked this grade, so upload.csv leaves it out"];
  const grade = gradeOf(gradebook, handIn, student, maxTotal);
  if (grade === undefined || !enrolled || total === null) return [];

  const [held, said] = [column, commentColumn].map((key) => cellOf(sheet.rows[enrolled.row], key));
  const ourGrades = past.flatMap((one) =>
    one.total === null
      ? []
      : [one.total, Math.min(one.total, maxTotal)].map((points) =>
          scaled(gradebook, points, maxTotal),
        ),
  );
  const isOurGrade = [grade, ...ourGrades].some(
    (ours) => Math.abs(ours - (parseNumber(held.replace(/\s*%$/, "")) ?? NaN)) < 0.011,
  );
  const lettersOf = (text = ""): string => text.replace(/<[^>]*>|&\w+;|[^\p{L}\d]/gu, "");
  const isOurComment = [student, ...past].some((one) => lettersOf(one.comment) === lettersOf(said));
  return [
    /\d/.test(held) &&
      !isOurGrade &&
      `has ${held} in ${platform}, which the kit did not write. The import makes it ${grade}: to keep it, type an override`,
    comment &&
      said &&
      !isOurComment &&
      `has a comment in ${platform}, which the import replaces with yours`,
    grade < scaled(gradebook, total, maxTotal) &&
      `${platform} skips a grade above its maximum, so upload.csv gives ${grade} in place of ${scaled(gradebook, total, maxTotal)}`,
  ].filter((caution): caution is string => Boolean(caution));
}

/** `handIns` are in the order of the results' students. */
export function fillGradebook(
  gradebook: Export,
  handIns: readonly HandIn[],
  { students, maxTotal }: Results,
): { whole: Uint8Array; upload: string; comments?: string; summary: string } {
  const { sheet, column, roster, commentColumn = -1 } = gradebook;
  const maximum = parseNumber(gradebook.maximum);
  const decimalSign = decimalSignOf(gradebook);
  const grades = students.flatMap((student, index): Grade[] => {
    const [grade, { enrolled }] = [
      gradeOf(gradebook, handIns[index], student, maxTotal),
      handIns[index],
    ];
    if (grade === undefined || !enrolled) return [];
    return [
      {
        row: sheet.rows[enrolled.row],
        value: String(grade).replace(".", decimalSign),
        comment: student.comment,
      },
    ];
  });
  grades.sort((a, b) => a.row.line - b.row.line);
  // Every row of a sheet with comments sets its student's, so those with others' comments must not be in one.
  const commented = grades.filter(({ comment }) => comment);
  const isApart =
    platformNamed(gradebook.platform).flattensComments &&
    commented.length > 0 &&
    grades.some(({ row, comment }) => !comment && cellOf(row, commentColumn));

  const scaling = maximum
    ? `out of ${maximum}`
    : `out of ${maxTotal} and not scaled, as the file gives no maximum`;
  const enrolled = roster.filter(({ isTestStudent }) => !isTestStudent).length;
  return {
    whole: withEdits(
      sheet,
      grades.map((grade) => ({ ...grade, column })),
    ),
    upload: uploadCsv(
      gradebook,
      isApart ? grades.map(({ row, value }) => ({ row, value })) : grades,
    ),
    comments: isApart ? uploadCsv(gradebook, commented) : undefined,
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
