import { stringify } from "csv-stringify/sync";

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
