// Runs in report.html: the table of students, and the dialog that opens one of them.
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { labelOf } from "../results.ts";
import { Fix } from "./fix.tsx";
import type { Details, TableData, TableRow } from "./report-data.ts";
import { StudentResult } from "./student.tsx";

/** Drawing thousands of rows at each key press would make the search lag. */
const ROWS_AT_FIRST = 500;
const COLUMNS = ["name", "id", "status", "score", "total", "mistakes"] as const;
type Column = (typeof COLUMNS)[number];

function readData(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

const { rows, maxTotal, taskTitles } = readData("table") as TableData;
const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: TableRow[Column], b: TableRow[Column]): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return collator.compare(String(a ?? ""), String(b ?? ""));
}

function StudentTable(): VNode {
  const [query, setQuery] = useState("");
  const [order, setOrder] = useState<{ by: Column; sign: number }>({ by: "name", sign: 1 });
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const [opened, setOpened] = useState<number>();

  const wanted = query.trim().toLowerCase();
  const found = rows
    .filter(({ name, id, status, mistakes }) =>
      `${name} ${id} ${status} ${mistakes}`.toLowerCase().includes(wanted),
    )
    .sort((a, b) => order.sign * compare(a[order.by], b[order.by]));
  const direction = order.sign > 0 ? "ascending" : "descending";

  return (
    <>
      <p>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search by name, id, status or mistake"
          onInput={(event) => setQuery(event.currentTarget.value)}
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
              {COLUMNS.map((by) => (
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
              <tr key={row.index} onClick={() => setOpened(row.index)}>
                {COLUMNS.map((column) => (
                  <td>{column === "name" ? <button>{row.name}</button> : row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {opened !== undefined && (
        <StudentDialog index={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

function StudentDialog({ index, onClose }: { index: number; onClose: () => void }): VNode {
  const { student, files, fix } = readData(`student-${index}`) as Details;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={labelOf(student)}>
      <form method="dialog">
        <h2>{labelOf(student)}</h2>
        <button>Close</button>
      </form>
      <div class="columns">
        <StudentResult student={student} maxTotal={maxTotal} taskTitles={taskTitles} />
        <div>
          <Fix files={files} fix={fix} />
          {Object.entries(files)
            // What a person has to mark comes before the code.
            .sort(([a], [b]) => Number(a.endsWith(".ts")) - Number(b.endsWith(".ts")))
            .map(([path, text]) => (
              <section>
                <h3>{path}</h3>
                <pre class="source">
                  {text.split("\n").map((line) => (
                    <span>{`${line}\n`}</span>
                  ))}
                </pre>
              </section>
            ))}
        </div>
      </div>
    </dialog>
  );
}

const place = document.getElementById("students");
if (place) render(<StudentTable />, place);
