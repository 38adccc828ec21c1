import { stringify } from "csv-stringify/sync";

/** Excel reads a CSV file as UTF-8 only if it begins with this. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function asText(value: string): string {
  return value.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
}

export function toCsv(rows: (string | number | null | undefined)[][], delimiter = ","): string {
  return stringify(rows, {
    delimiter,
    record_delimiter: "windows",
    cast: { string: asText },
    // Some spreadsheets split on these too, which could begin a new cell with a formula.
    quoted_match: /[;\t\r\n]/,
  });
}
