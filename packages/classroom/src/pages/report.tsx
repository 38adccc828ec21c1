import type { Assignment } from "@bingo-kit/judge";
import { plural } from "@bingo-kit/text";
import type { VNode } from "preact";
import { needsAPerson } from "../attention.ts";
import type { Work } from "../grade/works.ts";
import type { Results, Student } from "../results.ts";
import { histogramOf, mistakesOf, passRatesOf, scoresOf } from "../statistics.ts";
import { readAsset, renderPage } from "./page.tsx";
import type { Details, TableData, TableRow } from "./report-data.ts";

/** At this pass rate or below, the check or the handout may be at fault. */
const SUSPICIOUS_RATE = 0.2;
const MISTAKES_SHOWN = 8;

export function reportPage(
  assignment: Assignment,
  results: Results,
  works: readonly Work[],
): string {
  const { students, skipped, platform, maxTotal } = results;
  const scores = scoresOf(students);
  const taskTitles = assignment.tasks.map(({ title }) => title);
  return renderPage(
    `${assignment.title}: class report`,
    <main>
      <h1>{assignment.title}</h1>
      <p>
        {plural(students.length, "student")} ({platform}).{" "}
        {scores && `Automatic scores: mean ${scores.mean}, median ${scores.median}.`} This page
        holds hidden checks and everyone's work, so keep it from students.
      </p>
      <div class="columns">
        <Histogram students={students} />
        <Reteach students={students} assignment={assignment} />
      </div>
      <Listing title="Needs a person" items={needsAPerson(results)} open />
      <h2>Students</h2>
      <div id="students">
        <noscript>The table needs JavaScript. grades.csv has the same grades.</noscript>
      </div>
      <PassRates students={students} />
      <Listing
        title="Passed over"
        items={skipped.map(({ path, reason }) => `${path}: ${reason}`)}
      />

      <Data id="table" value={{ rows: students.map(rowOf), maxTotal, taskTitles }} />
      {students.map((student, index) => (
        <Data
          id={`student-${index}`}
          value={{ student, files: works[index].submission?.files ?? {}, fix: works[index].fix }}
        />
      ))}
      <script dangerouslySetInnerHTML={{ __html: readAsset("browser.js") }} />
    </main>,
  );
}

function rowOf(
  { id, name, status, late, report, total, pending }: Student,
  index: number,
): TableRow {
  const mistakes = new Set(report?.checks.flatMap(({ mistake }) => mistake ?? []));
  return {
    index,
    id,
    name,
    status: late ? `${status}, late` : status,
    score: report?.score ?? null,
    total: total ?? (pending ? "pending" : ""),
    mistakes: [...mistakes].join(", "),
  };
}

/** With every < escaped, no text can close the element. */
function Data({ id, value }: { id: string; value: TableData | Details }): VNode {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return <script type="application/json" id={id} dangerouslySetInnerHTML={{ __html: json }} />;
}

function Histogram({ students }: { students: Student[] }): VNode {
  const bands = histogramOf(students);
  const tallest = Math.max(...bands.map(({ count }) => count), 1);
  return (
    <section>
      <h2>Score histogram</h2>
      <ol class="histogram">
        {bands.map(({ label, count }) => (
          <li aria-label={`${label} points: ${plural(count, "student")}`}>
            {count}
            <span class="bar" style={{ height: `${(count / tallest) * 11}rem` }} />
            <span class="quiet">{label}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Reteach({ students, assignment }: { students: Student[]; assignment: Assignment }): VNode {
  const mistakes = mistakesOf(students, assignment).slice(0, MISTAKES_SHOWN);
  return (
    <section>
      <h2>What to reteach</h2>
      {mistakes.length === 0 && <p>No known mistake was seen.</p>}
      <ol>
        {mistakes.map(({ id, title, hint, count }) => (
          <li title={hint}>
            <strong>{title}</strong>: {plural(count, "student")} <code class="quiet">{id}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}

function PassRates({ students }: { students: Student[] }): VNode {
  return (
    <section class="scrolls">
      <h2>Pass rate of each check</h2>
      <table>
        <tr>
          <th>Task</th>
          <th>Check</th>
          <th>Passed</th>
        </tr>
        {passRatesOf(students).map(({ check, rate }) => (
          <tr>
            <td>{check.task}</td>
            <td>
              {check.title} <code class="quiet">{check.id}</code>{" "}
              {check.hidden && <span class="quiet">(hidden)</span>}
              {rate <= SUSPICIOUS_RATE && (
                <strong class="flag">
                  ⚠ Nearly everyone fails this. Is the handout clear on it?
                </strong>
              )}
            </td>
            <td class="rate">
              <meter value={rate} /> {Math.round(rate * 100)}%
            </td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function Listing({
  title,
  items,
  open,
}: {
  title: string;
  items: string[];
  open?: boolean;
}): VNode | null {
  if (items.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        <h2>
          {title} ({items.length})
        </h2>
      </summary>
      <ul class="listing" tabIndex={0}>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </details>
  );
}
