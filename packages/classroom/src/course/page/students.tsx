import type { VNode } from "preact";
import { linkTo } from "../../pages/report-data.ts";
import { hasNoWork } from "./needs-help.ts";
import type { Cell, Row, Week } from "./overview.ts";

interface Props {
  weeks: Week[];
  students: { row: Row; reasons?: string[] }[];
}

/** Students by assignments. Each result leads to the student's report. */
export function Students({ weeks, students }: Props): VNode {
  const hasSections = students.some(({ row }) => row.section);
  const hasReasons = students.some(({ reasons }) => reasons);
  return (
    <div class="scrolls tall" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            {hasSections && <th>Section</th>}
            {weeks.map(({ id, maxTotal }) => (
              <th>
                {id} {maxTotal !== undefined && <span class="quiet">/{maxTotal}</span>}
              </th>
            ))}
            {hasReasons && <th>Why</th>}
          </tr>
        </thead>
        <tbody>
          {students.map(({ row, reasons }) => (
            <tr key={row.id}>
              <td>
                {row.name} <span class="quiet">{row.id}</span>
              </td>
              {hasSections && <td>{row.section}</td>}
              {weeks.map(({ id }) => {
                const cell = row.cells[id];
                return <td>{cell && <Result assignment={id} cell={cell} />}</td>;
              })}
              {hasReasons && <td>{reasons?.join(". ")}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Result({ assignment, cell }: { assignment: string; cell: Cell }): VNode {
  const { id, total, state, late, quiz } = cell;
  const remarks = [
    total !== null && state !== "graded" && state,
    late && "late",
    quiz && `quiz ${quiz === "waiting" ? quiz : `${quiz.right}/${quiz.asked}`}`,
  ].filter(Boolean);
  return (
    <>
      <a
        class={hasNoWork(cell) ? "no-work" : undefined}
        href={`graded/${assignment}/report.html${linkTo({ student: id })}`}
      >
        {total ?? state}
      </a>{" "}
      <span class="quiet">{remarks.join(", ")}</span>
    </>
  );
}
