// Node's console.table, which the library that formats values as Node does leaves out.
import { format, inspect } from "node-inspect-extracted";

type Row = Record<string, string | undefined>;

export function drawTable([data, wanted]: unknown[]): string {
  if (!isObject(data)) return format(data);
  if (data instanceof Map || data instanceof Set) {
    const hasKeys = data instanceof Map;
    const rows = [...data.entries()].map((entry, index) => [
      String(index),
      ...entry.slice(hasKeys ? 0 : 1).map(describe),
    ]);
    return drawGrid([["(iteration index)", ...(hasKeys ? ["Key"] : []), "Values"], ...rows]);
  }

  const items = Object.entries<unknown>(data as Record<string, unknown>);
  const fields = items.map(([, item]): Row => {
    const entries = isObject(item) ? Object.entries(item) : [];
    return Object.fromEntries(entries.map(([key, value]) => [key, describe(value)]));
  });
  const columns = Array.isArray(wanted)
    ? wanted.map(String)
    : Object.keys(Object.assign({}, ...fields) as Row);
  const hasPlainValues = !wanted && items.some(([, item]) => !isObject(item));
  const rows = items.map(([index, item], at) => [
    index,
    ...columns.map((column) => fields[at][column] ?? ""),
    ...(hasPlainValues ? [isObject(item) ? "" : describe(item)] : []),
  ]);
  return drawGrid([["(index)", ...columns, ...(hasPlainValues ? ["Values"] : [])], ...rows]);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function describe(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function drawGrid(rows: string[][]): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [header, ...body] = rows.map(
    (row) => `│ ${row.map((cell, column) => cell.padEnd(widths[column])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), header, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}
