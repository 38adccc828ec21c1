// Where Canvas and Moodle keep the students, the grades and the maximum in their exports.
import { InputError } from "@bingo-kit/text";
import { cellOf, columnOf, parseNumber, readSheet, type Row, type Sheet } from "./sheet.ts";

const CANVAS_COLUMN_ID = /\s*\(\d+\)$/;
/** "Participant 12", in any language. */
const MOODLE_IDENTIFIER = /^\D+(\d+)$/;

export interface Enrolled {
  row: Row;
  name: string;
  /** The platform's id, and then others that a plain folder might be named by. */
  ids: string[];
}

export interface Gradebook {
  platform: "Canvas" | "Moodle";
  sheet: Sheet;
  column: number;
  /** The column's maximum, as it is written. Empty if the file does not give it. */
  maximum: string;
  roster: Enrolled[];
}

export function readGradebook(path: string, title: string | undefined): Gradebook {
  const canvas = readSheet(path, (cells) =>
    ["ID", "Section"].every((one) => columnOf(cells, one) >= 0),
  );
  if (canvas) return withClearMaximum(fromCanvas(canvas, title));
  const moodle = readSheet(path, isMoodleHeader);
  if (moodle) return withClearMaximum(fromMoodle(moodle, title));
  throw new InputError(
    `${path}: this is not a Canvas gradebook export (with Student, ID and Section) or a Moodle grading worksheet (with Identifier and Grade), saved as CSV`,
  );
}

function withClearMaximum(gradebook: Gradebook): Gradebook {
  const { sheet, maximum } = gradebook;
  const mayBeThousands = sheet.delimiter === ";" ? /^\d\.\d{3}$/ : /^\d,\d{3}$/;
  if (!mayBeThousands.test(maximum)) return gradebook;
  throw new InputError(
    `${sheet.path}: the maximum "${maximum}" can be read in two ways. Write it as ${maximum.replace(/\D/, "")} or as ${maximum.slice(0, -1)}.`,
  );
}

function fromCanvas(sheet: Sheet, title: string | undefined): Gradebook {
  const { header, rows } = sheet;
  const cell = (row: Row, name: string): string => cellOf(row, columnOf(header, name));
  const maxima = rows.find(({ cells }) => columnOf(cells, "Points Possible") >= 0);
  const maximumOf = (column: number): string => (maxima ? cellOf(maxima, column) : "");
  const assignments = [...header.keys()].filter(
    (column) => CANVAS_COLUMN_ID.test(header[column]) && !/read only/i.test(maximumOf(column)),
  );

  const column = chooseColumn(sheet, assignments, title);
  const roster = rows
    .filter((row) => cell(row, "ID") !== "")
    .map((row) => ({
      row,
      name: cell(row, "Student") || row.cells[0],
      ids: ["ID", "SIS User ID", "SIS Login ID"].map((name) => cell(row, name)),
    }));
  return { platform: "Canvas", sheet, column, maximum: maximumOf(column), roster };
}

function identifierColumn(header: string[]): number {
  return Math.max(columnOf(header, "Identifier"), 0);
}

function isMoodleHeader(cells: string[], next: string[] = []): boolean {
  const identifier = next.at(identifierColumn(cells)) ?? "";
  return cells.filter(Boolean).length >= 3 && MOODLE_IDENTIFIER.test(identifier);
}

/** Headers follow the user's language, but the maximum is always the column after the grade. */
function fromMoodle(sheet: Sheet, title: string | undefined): Gradebook {
  const { header } = sheet;
  const roster = sheet.rows.flatMap((row) => {
    const id = MOODLE_IDENTIFIER.exec(cellOf(row, identifierColumn(header)))?.[1];
    const hasNames = columnOf(header, "Identifier") < 0;
    const name = cellOf(row, hasNames ? 1 : columnOf(header, "Full name"));
    return id ? { row, name: name || `Participant ${id}`, ids: [id] } : [];
  });
  const holdsMaximum = (column: number): boolean => {
    const values = new Set(roster.map(({ row }) => parseNumber(cellOf(row, column))));
    return values.size === 1 && !values.has(undefined);
  };

  const grade = columnOf(header, "Grade");
  const beforeMaximum = [...header.keys()].filter((column) => holdsMaximum(column + 1));
  // If everyone has the same grade already, the grade's column looks like a maximum too.
  const likely = grade >= 0 ? [grade] : beforeMaximum.slice(-1);
  const column = chooseColumn(sheet, likely.length > 0 ? likely : [...header.keys()], title);
  const named = columnOf(header, "Maximum Grade");
  const maximumColumn = named < 0 && holdsMaximum(column + 1) ? column + 1 : named;
  return {
    platform: "Moodle",
    sheet,
    column,
    maximum: cellOf(roster[0].row, maximumColumn),
    roster,
  };
}

function chooseColumn(
  { path, header }: Sheet,
  choices: number[],
  title: string | undefined,
): number {
  const fits = (column: number): boolean =>
    title === undefined ||
    [header[column], header[column].replace(CANVAS_COLUMN_ID, "")].some(
      (text) => text.toLowerCase() === title.trim().toLowerCase(),
    );
  const fitting = choices.filter(fits);
  if (fitting.length === 1) return fitting[0];
  if (choices.length === 0) {
    throw new InputError(
      `${path}: there is no assignment's column. Create the assignment, then export again.`,
    );
  }
  const problem =
    title === undefined
      ? "there is more than one column that could be filled"
      : `"${title}" is the title of ${fitting.length === 0 ? "no column for grades" : "more than one column"}`;
  const options = choices.map((column) => `\n  --column "${header[column]}"`);
  throw new InputError(`${path}: ${problem}. Choose one:${options.join("")}`);
}
