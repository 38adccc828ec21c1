import { untouchedFilesOf, type Assignment } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { readBuilt } from "@bingo-kit/basics/node";
import { Embedded, renderPage } from "@bingo-kit/ui";
import type { ComponentChildren, VNode } from "preact";
import { listConcerns, type Listed } from "../concerns/listing.ts";
import type { Work } from "../grade/works.ts";
import { groupBy } from "../group-by.ts";
import { labelOf, type Move, type Results, type Student } from "../results.ts";
import { histogramOf, mistakesOf, passRatesOf, scoresOf } from "../statistics.ts";
import type { ImportedClass } from "../store/store.ts";
import { pageStyle } from "./page.ts";
import { linkTo, type Details, type TableData, type TableRow } from "./report-data.ts";

/** At this pass rate or below, the check or the handout may be at fault. */
const SUSPICIOUS_RATE = 0.2;
/** More students than this are shown in the table instead. */
const MOST_LINKS = 8;

const NOT_MEASURED =
  "Nobody has measured how well they tell copies from separate work on this assignment.";

export function reportPage(
  { assignment, knownWork = [] }: ImportedClass,
  results: Results,
  works: readonly Work[],
  moves: Move[][],
): string {
  const { students, skipped, platform, maxTotal } = results;
  const scores = scoresOf(students);
  const { waiting, worthALook } = listConcerns(results);
  const table: TableData = {
    rows: rowsOf(assignment, results, [...waiting, ...worthALook]),
    maxTotal,
    taskTitles: assignment.tasks.map(({ title }) => title),
    starter: untouchedFilesOf(assignment),
    knownWork: knownWork.filter(({ source }) => results.known.some((one) => one.source === source)),
  };
  const details = students.map((student, at): Details => ({
    student,
    files: works[at].submission?.files ?? {},
    fix: works[at].fix,
    moves: moves[at],
  }));
  return renderPage(
    {
      title: `${assignment.title}: class report`,
      style: pageStyle(),
      script: readBuilt("classroom", "browser.js"),
    },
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
      <List title="Waiting, and in no file for import" items={waiting.map(ConcernLine)} open />
      <List title="Worth a look" items={worthALook.map(ConcernLine)} open />
      <Similar results={results} trust={assignment.leads?.trust} />
      <h2>Students</h2>
      <div id="students">
        <noscript>The table needs JavaScript. grades.csv has the same grades.</noscript>
      </div>
      <PassRates students={students} />
      <List title="Passed over" items={skipped.map(({ path, reason }) => `${path}: ${reason}`)} />

      <Embedded id="table" value={table} />
      {details.map((value, index) => (
        <Embedded id={`student-${index}`} value={value} />
      ))}
    </main>,
  );
}

function rowsOf(
  { mistakes }: Assignment,
  { students, similar, known }: Results,
  concerns: Listed[],
): TableRow[] {
  const remarks = [
    ...concerns.flatMap(({ text, students: named }) => named.map(({ id }) => ({ id, text }))),
    ...similar.flatMap(({ ids }) => ids.map((id) => ({ id, text: "similar work" }))),
    ...known.map(({ id }) => ({ id, text: "like known work" })),
  ];
  const remarksById = groupBy(remarks, ({ id }) => id);
  return students.map(
    (
      { id, name, status, late, excused, group, section, report, total, pending, comment, marking },
      index,
    ) => {
      const made = [...new Set(report?.checks.flatMap(({ mistake }) => mistake ?? []))];
      const failed = report?.checks.filter((check) => check.status !== "passed") ?? [];
      const more = [
        made,
        failed.map((check) => `${check.title} ${check.id}`),
        remarksById.get(id)?.map(({ text }) => text),
        group,
        comment,
        marking?.markers,
      ];
      return {
        index,
        id,
        name,
        section,
        status: [status, late && "late", excused && "excused"].filter(Boolean).join(", "),
        score: report?.score ?? null,
        total: total ?? (pending ? "pending" : ""),
        mistakes: made.map((mistake) => mistakes[mistake].title).join("; "),
        more: more.flat().join(" "),
      };
    },
  );
}

function searchFor(phrase: string): string {
  return linkTo({ search: `"${phrase.replaceAll('"', '" "')}"` });
}

function ConcernLine({ text, step, students }: Listed): VNode {
  const names =
    students.length > MOST_LINKS ? (
      <a href={searchFor(text)}>{plural(students.length, "student")}</a>
    ) : (
      students.map((student, at) => [
        at > 0 && ", ",
        <a href={linkTo({ student: student.id })}>{labelOf(student)}</a>,
      ])
    );
  return (
    <>
      {names}
      {students.length > 0 && ": "}
      {text}. <span class="quiet">{step}</span>
    </>
  );
}

function Similar({ results, trust = NOT_MEASURED }: { results: Results; trust?: string }): VNode {
  const labels = new Map(results.students.map((student) => [student.id, labelOf(student)]));
  const leads = [
    ...results.known.map(({ id: student, source, score }) => ({
      view: { student, source },
      other: source,
      score,
    })),
    ...results.similar.map(({ ids: [student, beside], score }) => ({
      view: { student, beside },
      other: labels.get(beside),
      score,
    })),
  ];
  const items = leads.map(({ view, other, score }) => (
    <>
      <a href={linkTo(view)}>
        {labels.get(view.student)} and {other}
      </a>
      : {Math.round(score * 100)}% of what is rare in one is in the other
    </>
  ));
  return (
    <>
      <List title="Similar work: leads, not proof" items={items} open />
      <p class="quiet">Leads on copying: {trust} They cannot show whether an AI wrote the work.</p>
    </>
  );
}

function Histogram({ students }: { students: Student[] }): VNode {
  const bands = histogramOf(students);
  const tallest = Math.max(...bands.map(({ count }) => count), 1);
  return (
    <section>
      <h2>Scores, in percent</h2>
      <ol class="histogram">
        {bands.map(({ label, count }) => (
          <li aria-label={`${label}%: ${plural(count, "student")}`}>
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
  const mistakes = mistakesOf(students, assignment);
  return (
    <section>
      <h2>What to reteach</h2>
      {mistakes.length === 0 && <p>No known mistake was seen.</p>}
      <ol>
        {mistakes.map(({ id, title, hint, count }) => (
          <li title={hint}>
            <a href={searchFor(title)}>{title}</a>: {plural(count, "student")}{" "}
            <code class="quiet">{id}</code>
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

function List({
  title,
  items,
  open,
}: {
  title: string;
  items: ComponentChildren[];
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
