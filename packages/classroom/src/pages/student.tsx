// One student's result, as the feedback page and the class report both show it.
import type { CheckResult } from "@bingo-kit/judge";
import { Failure, ScoreLine } from "@bingo-kit/pages";
import type { VNode } from "preact";
import type { Student } from "../results.ts";

interface Props {
  student: Student;
  maxTotal: number;
  taskTitles: string[];
}

export function StudentResult({ student, maxTotal, taskTitles }: Props): VNode {
  const { report, reason, comment } = student;
  return (
    <div>
      <Total student={student} maxTotal={maxTotal} />
      {reason && <p class="notice">This was not graded automatically: {reason}</p>}
      {comment && <p class="notice">Comment: {comment}</p>}
      {report?.checks
        .filter(({ syntaxError }) => syntaxError)
        .map(({ message }) => (
          <pre class="notice">{message}</pre>
        ))}
      {report?.notes.map((note) => (
        <p class="quiet">Note: {note}</p>
      ))}
      {report &&
        taskTitles.map((title, index) => (
          <section>
            <h3>
              Task {index + 1}: {title}
            </h3>
            {report.checks
              .filter(({ task }) => task === index + 1)
              .map((check) => (
                <Check check={check} />
              ))}
          </section>
        ))}
    </div>
  );
}

function Total({ student, maxTotal }: Omit<Props, "taskTitles">): VNode {
  const { report, total, pending, late, adjust, latePenalty, override } = student;
  const parts = [
    report && `Automatic checks: ${report.score}/${report.maxScore}`,
    ...(report?.manual ?? []).map(
      ({ id, points, maxPoints }) => `${id}: ${points ?? "pending"}/${maxPoints}`,
    ),
    adjust && `Adjustment: ${adjust}`,
    late && "Handed in late",
    latePenalty && `Late penalty: ${latePenalty}`,
    override !== undefined && "The instructor set the total",
  ];
  const withoutTotal = pending ? "Total: pending" : "No grade yet";
  return (
    <p>
      <strong class="total">{total === null ? withoutTotal : `Total: ${total}/${maxTotal}`}</strong>
      {parts.filter(Boolean).join(" · ")}
    </p>
  );
}

function Check({ check }: { check: CheckResult }): VNode {
  return (
    <div class={`check ${check.status}`}>
      <ScoreLine {...check} />
      <Failure message={!check.syntaxError && check.message} hint={check.hint} />
    </div>
  );
}
