// One student's result, as the feedback page and the class report both show it.
import type { CheckResult } from "@bingo-kit/judge";
import type { VNode } from "preact";
import type { Student } from "../results.ts";

const SIGNS: Record<CheckResult["status"], string> = {
  passed: "✓",
  failed: "✗",
  blocked: "–",
  error: "!",
};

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
  const { report, total, pending, late, latePenalty, override } = student;
  const parts = [
    report && `Automatic checks: ${report.score}/${report.maxScore}`,
    ...(report?.manual ?? []).map(
      ({ id, points, maxPoints }) => `${id}: ${points ?? "pending"}/${maxPoints}`,
    ),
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
  const { status, title, hidden, points, maxPoints, message, hint, syntaxError } = check;
  return (
    <div class={`check ${status}`}>
      <span class="sign" role="img" aria-label={status}>
        {SIGNS[status]}
      </span>
      <span>
        {title} {hidden && <span class="quiet">(hidden)</span>}
      </span>
      <span>
        {points}/{maxPoints}
      </span>
      {message && !syntaxError && <pre>{message}</pre>}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}
