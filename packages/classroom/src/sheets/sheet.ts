// Reads a CSV file however a spreadsheet laid it out.
import { decodeText, InputError, UNREADABLE } from "@bingo-kit/basics";
import { readBytes, refuseMergeConflict } from "@bingo-kit/basics/node";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { parse } from "csv-parse/sync";

export const MAX_SHEET_BYTES = 20_000_000;
const DELIMITERS = [",", ";", "\t"];
/** How the files of Excel and its like begin. */
const WORKBOOK = /504b0304|d0cf11e0/;
const LINE_END = /\r\n?|\n/;
/** A title or Excel's "sep=;" may come before the header. */
const LINES_TO_SEARCH = 20;

export interface Row {
  line: number;
  /** Without the spaces around them. */
  cells: string[];
  /** With those spaces. Moodle writes a comment that is only a picture as spaces. */
  untrimmed: string[];
}

export interface Sheet {
  path: string;
  hasByteOrderMark: boolean;
  delimiter: string;
  header: string[];
  headerLine: number;
  /** The rows below the header that hold something. */
  rows: Row[];
}

type HeaderTest = (cells: string[], next: string[] | undefined) => boolean;

/** Undefined if no delimiter gives a row that passes `isHeader`. */
export function readSheet(path: string, isHeader: HeaderTest): Sheet | undefined {
  const bytes = readBytes(path, MAX_SHEET_BYTES);
  const text = decodeText(bytes);
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new InputError(`${path}: this is a workbook, whatever its name. Save it as CSV UTF-8.`);
  if (text.includes("\0"))
    throw new InputError(`${path}: this is not UTF-8 text. Save it as CSV UTF-8.`);
  refuseMergeConflict(path, text);

  const opening = text.split(LINE_END, LINES_TO_SEARCH).join("\n");
  const headerIn = (rows: Row[]): number =>
    rows.findIndex(({ cells }, index) => isHeader(cells, rows.at(index + 1)?.cells));
  const delimiter = DELIMITERS.find((one) => headerIn(rowsOf(opening, one).rows) >= 0);
  if (delimiter === undefined) return undefined;

  const { rows: all, strayQuoteLine } = rowsOf(text, delimiter);
  if (strayQuoteLine !== undefined)
    throw new InputError(`${path}: line ${strayQuoteLine} has a quote that is not closed`);
  const [{ cells: header, line: headerLine }, ...rows] = all.slice(headerIn(all));
  const hasByteOrderMark = getBOMEncoding(bytes) !== null;
  return { path, hasByteOrderMark, delimiter, header, headerLine, rows };
}

/** The rows up to any quote that is opened and not closed. */
function rowsOf(text: string, delimiter: string): { rows: Row[]; strayQuoteLine?: number } {
  const records = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  const lines = text.split(LINE_END);
  const rows: Row[] = [];
  let line = 1;
  for (const untrimmed of records) {
    // Such a quote runs on into the rows below, until it meets one of theirs.
    const runsOn = untrimmed.some((cell) => LINE_END.test(cell) && !text.includes(quoted(cell)));
    if (runsOn) break;
    const cells = untrimmed.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells, untrimmed });
    line += untrimmed.join().split(LINE_END).length;
  }
  const isAllRead = lines.slice(line - 1).every((rest) => rest === "");
  return { rows, strayQuoteLine: isAllRead ? undefined : line };
}

function quoted(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

/** `cells` are those of one row that the kit would use or show. */
export function refuseUnreadable({ path }: Sheet, line: number, cells: readonly string[]): void {
  const cell = cells.find((one) => one.includes(UNREADABLE));
  if (cell === undefined) return;
  throw new InputError(
    `${path}, line ${line}: "${cell}" has a character that cannot be read. See that it is right in your spreadsheet, and save it as CSV UTF-8.`,
  );
}

/** The indexes of the columns with this title, in any case and spacing. */
export function columnsOf(header: readonly string[], title: string): number[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");
  return [...header.keys()].filter((column) => plain(header[column]) === plain(title));
}

/** The first of them, or -1. */
export function columnOf(header: readonly string[], title: string): number {
  return columnsOf(header, title).at(0) ?? -1;
}

export function cellOf({ cells }: Row, column: number): string {
  return column in cells ? cells[column] : "";
}

/** A number that is not negative, with a decimal point or comma. */
export function parseNumber(text: string): number | undefined {
  const ungrouped = text.replace(/[.,](?=\d{3}[.,])/g, "");
  return /^\+?(\d+[.,]?\d*|[.,]\d+)$/.test(ungrouped)
    ? Number(ungrouped.replace(",", "."))
    : undefined;
}
