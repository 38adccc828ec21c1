// Reads a CSV file however a spreadsheet saved it, and changes cells without touching the rest.
import {
  decodeText,
  detectEncoding,
  encodeText,
  readBytes,
  refuseMergeConflict,
  type Encoding,
} from "@bingo-kit/files";
import { InputError, messageOf } from "@bingo-kit/text";
import { parse } from "csv-parse/sync";

const MAX_BYTES = 20_000_000;
const DELIMITERS = [",", ";", "\t"];
/** How the files of Excel and its like begin. */
const WORKBOOK = /504b0304|d0cf11e0/;
const LINE_ENDS = ["\r\n", "\n", "\r"];
/** A title or Excel's "sep=;" may come before the header. */
const LINES_TO_SEARCH = 20;

export interface Row {
  line: number;
  /** Without the spaces around them. */
  cells: string[];
  /** Where each cell is in the sheet's text, quotes included. */
  spans: { start: number; end: number }[];
}

export interface Sheet {
  path: string;
  text: string;
  encoding: Encoding;
  delimiter: string;
  header: string[];
  /** The rows below the header that hold something. */
  rows: Row[];
}

interface Edit {
  row: Row;
  column: number;
  value: string;
}

type HeaderTest = (cells: string[], next: string[] | undefined) => boolean;

/** Undefined if no delimiter gives a row that passes `isHeader`. */
export function readSheet(path: string, isHeader: HeaderTest): Sheet | undefined {
  const bytes = readBytes(path, MAX_BYTES);
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new InputError(`${path}: this is a workbook, whatever its name. Save it as CSV UTF-8.`);
  const text = decodeText(bytes, { keepBom: true });
  refuseMergeConflict(path, text);
  const opening = text.split(/\r\n?|\n/, LINES_TO_SEARCH).join("\n");
  const headerIn = (rows: Row[]): number =>
    rows.findIndex(({ cells }, index) => isHeader(cells, rows.at(index + 1)?.cells));

  const delimiter = DELIMITERS.find((one) => headerIn(rowsOf(opening, one, true)) >= 0);
  if (delimiter === undefined) return undefined;
  try {
    const all = rowsOf(text, delimiter, false);
    const [{ cells: header }, ...rows] = all.slice(headerIn(all));
    return { path, text, encoding: detectEncoding(bytes), delimiter, header, rows };
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

function rowsOf(text: string, delimiter: string, isTrial: boolean): Row[] {
  let cursor = text.startsWith("\ufeff") ? 1 : 0;
  let line = 1;
  const records = parse(text.slice(cursor), {
    delimiter,
    record_delimiter: LINE_ENDS,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });

  // The parser does not say where a cell was, so this walks along the text beside it.
  const rows = records.map((values) => {
    const row: Row = { line, cells: values.map((value) => value.trim()), spans: [] };
    for (const value of values) {
      const written = text.startsWith(quoted(value), cursor) ? quoted(value) : value;
      if (!isTrial && !text.startsWith(written, cursor)) {
        throw new Error(`line ${line} has a quote out of place`);
      }
      const end = cursor + written.length;
      row.spans.push({ start: cursor, end });
      cursor = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    line += values.join().split(/\r\n?|\n/).length;
    return row;
  });
  if (!isTrial && cursor < text.length)
    throw new Error(`line ${line} has a quote that is not closed`);
  return rows.filter(({ cells }) => cells.some(Boolean));
}

function quoted(value: string): string {
  return `"${value.replaceAll('"', '""')}"`;
}

/** The sheet's bytes with these cells replaced. The edits go from top to bottom, one to a row. */
export function withEdits({ text, encoding, delimiter }: Sheet, edits: Edit[]): Uint8Array {
  let edited = "";
  let copiedUpTo = 0;
  for (const { row, column, value } of edits) {
    // A spreadsheet may have dropped the empty cells at the row's end.
    const lacking = Math.max(column + 1 - row.spans.length, 0);
    const { start, end } = row.spans[column - lacking];
    const needsQuotes = value.includes(delimiter) || (lacking === 0 && text[start] === '"');
    edited += text.slice(copiedUpTo, lacking > 0 ? end : start) + delimiter.repeat(lacking);
    edited += needsQuotes ? quoted(value) : value;
    copiedUpTo = end;
  }
  return encodeText(edited + text.slice(copiedUpTo), encoding);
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
