import { decodeText } from "@bingo-kit/basics";
import { readBytes, writeFileAtomically } from "@bingo-kit/basics/node";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { stringify } from "csv-stringify/sync";
import { MAX_SHEET_BYTES, type Sheet } from "./sheet.ts";

/** Excel reads a CSV file as UTF-8 only if it begins with this. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function asText(value: string): string {
  return value.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
}

export type Cell = string | number | null | undefined | { verbatim: string };

export function toCsv(
  rows: Cell[][],
  layout: { delimiter?: string; quoted?: boolean } = {},
): string {
  return stringify(rows, {
    ...layout,
    record_delimiter: "windows",
    cast: { string: asText, object: ({ verbatim }) => String(verbatim) },
    // Some spreadsheets split on these too, which could begin a new cell with a formula.
    quoted_match: /[;\t\r\n]/,
  });
}

/** The bytes that are in the file stay as they are, whatever they mean. */
export function appendRows({ path, delimiter }: Sheet, rows: Cell[][]): void {
  const bytes = readBytes(path, MAX_SHEET_BYTES);
  const lineEnd = /[\r\n]$/.test(decodeText(bytes)) ? "" : "\r\n";
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const text = lineEnd + toCsv(rows, { delimiter });
  const added = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  if (encoding === "utf-16be") added.swap16();
  writeFileAtomically(path, Buffer.concat([bytes, added]));
}
