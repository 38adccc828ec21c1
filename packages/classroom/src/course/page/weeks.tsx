// How each week went, and what to reteach.
import { plural } from "@bingo-kit/basics";
import type { VNode } from "preact";
import { groupBy } from "../../group-by.ts";
import { hasNoWork } from "./needs-help.ts";
import type { Cell, Row, Week } from "./overview.ts";

const MISTAKES_SHOWN = 3;
/** Each holds the scores from its own least up to the one before it. */
const BANDS = [
  { label: "Full marks", least: 100 },
  { label: "80-99%", least: 80 },
  { label: "50-79%", least: 50 },
  { label: "Below 50%", least: 0 },
];
const LABELS = [...BANDS.map(({ label }) => label), "No work"];

function bandOf(cell: Cell): string | undefined {
  if (hasNoWork(cell)) return LABELS.at(-1);
  return BANDS.find(({ least }) => (cell.percent ?? -1) >= least)?.label;
}

export function Weeks({ weeks, rows }: { weeks: Week[]; rows: Row[] }): VNode {
  return (
    <section>
      <h2>How each week went</h2>
      <p class="quiet legend">
        Students by their score in the checks:
        {LABELS.map((label, band) => (
          <span>
            <i class={`band-${band}`} /> {label}
          </span>
        ))}
      </p>
      {weeks.map((week) => {
        const cells = rows.flatMap((row) => row.cells[week.id] ?? []);
        return <OneWeek week={week} cells={cells.filter(({ state }) => state !== "excused")} />;
      })}
    </section>
  );
}

function OneWeek({ week, cells }: { week: Week; cells: Cell[] }): VNode {
  const { id, title, due, maxTotal, mistakes } = week;
  const bands = groupBy(cells, bandOf);
  const makers = groupBy(
    cells.flatMap((cell) => cell.mistakes),
    (mistake) => mistake,
  );
  const commonest = [...makers]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MISTAKES_SHOWN);
  return (
    <div class="columns week">
      <div>
        <h3>{maxTotal === undefined ? title : <a href={`graded/${id}/report.html`}>{title}</a>}</h3>
        <p class="quiet">
          {id}
          {due && `, due ${due}`}
          {maxTotal === undefined && ". Not graded yet."}
        </p>
        <ol class="bands">
          {LABELS.map((label, band) => {
            const count = bands.get(label)?.length;
            const name = `${label}: ${plural(count ?? 0, "student")}`;
            return (
              count && (
                <li
                  class={`band-${band}`}
                  style={{ flexGrow: count }}
                  title={name}
                  aria-label={name}
                >
                  {count}
                </li>
              )
            );
          })}
        </ol>
      </div>
      <div>
        {commonest.length > 0 && <h3>To reteach</h3>}
        <ol>
          {commonest.map(([mistake, { length }]) => (
            <li>
              {mistakes[mistake]}: {plural(length, "student")}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
