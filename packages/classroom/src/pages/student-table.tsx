import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TableRow } from "./report-data.ts";

/** Drawing thousands of rows at each key press would make the search lag. */
const ROWS_AT_FIRST = 500;
const COLUMNS = ["name", "id", "section", "status", "score", "total", "mistakes"] as const;
/** These are looked for in the status alone, so that "late" does not find the mistake late-stop. */
const STATUS_WORDS = ["late", "graded", "missing", "unreadable", "error", "excused"];
type Column = (typeof COLUMNS)[number];

const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: TableRow[Column], b: TableRow[Column]): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return collator.compare(String(a ?? ""), String(b ?? ""));
}

/** A row must have every word, and every phrase in quotes. */
function search(rows: TableRow[], query: string): TableRow[] {
  const wanted = Array.from(query.toLowerCase().matchAll(/"[^"]*"?|\S+/g), ([part]) =>
    part.replaceAll('"', ""),
  );
  return rows.filter((row) => {
    const text = [...COLUMNS.map((column) => row[column]), row.more].join(" ").toLowerCase();
    return wanted.every((part) =>
      STATUS_WORDS.includes(part) ? row.status.split(", ").includes(part) : text.includes(part),
    );
  });
}

interface Props {
  rows: TableRow[];
  query: string;
  onSearch: (query: string) => void;
  onOpen: (id: string) => void;
}

export function StudentTable({ rows, query, onSearch, onOpen }: Props): VNode {
  const [order, setOrder] = useState<{ by: Column; sign: number }>({ by: "name", sign: 1 });
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const found = search(rows, query).sort((a, b) => order.sign * compare(a[order.by], b[order.by]));
  const columns = COLUMNS.filter(
    (column) => column !== "section" || rows.some((row) => row.section),
  );
  const direction = order.sign > 0 ? "ascending" : "descending";

  return (
    <>
      <p>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search by name, section, status or mistake"
          autocomplete="off"
          value={query}
          onInput={(event) => onSearch(event.currentTarget.value)}
        />{" "}
        <span role="status">
          {found.length} of {rows.length}
        </span>{" "}
        {found.length > limit && (
          <button onClick={() => setLimit(Infinity)}>Show more than the first {limit}</button>
        )}
      </p>
      <div class="scrolls tall">
        <table>
          <thead>
            <tr>
              {columns.map((by) => (
                <th aria-sort={by === order.by ? direction : undefined}>
                  <button onClick={() => setOrder({ by, sign: by === order.by ? -order.sign : 1 })}>
                    {by}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, limit).map((row) => (
              <tr key={row.index} onClick={() => onOpen(row.id)}>
                {columns.map((column) => (
                  <td>{column === "name" ? <button>{row.name}</button> : row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
