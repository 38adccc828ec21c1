import { sumOf } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import type { VNode } from "preact";
import { toHundredths, type Student } from "../results.ts";

interface TotalLine {
  label: string;
  points: string;
  isDetail?: boolean;
}

const signed = (points: number): string => (points > 0 ? `+${points}` : String(points));

/** The total, and each line that led to it. */
export function Total({
  student,
  maxTotal,
  headline,
}: {
  student: Student;
  maxTotal: number;
  headline?: string;
}): VNode {
  const { total, pending, excused } = student;
  const withoutTotal = pending ? "Total: pending" : excused ? "Excused" : "No grade yet";
  return (
    <>
      <strong class="total">
        {headline ?? (total === null ? withoutTotal : `Total: ${total}/${maxTotal}`)}
      </strong>
      <ul class="steps">
        {linesOf(student).map(({ label, points, isDetail }) => (
          <li class={isDetail ? "quiet" : undefined}>
            <span>{label}</span> <span>{points}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function linesOf(student: Student): TotalLine[] {
  const { report, marking, adjust = 0, late, daysLate, latePenalty, override } = student;
  const lines: TotalLine[] = [];
  const itemsFor = (part?: string): TotalLine[] =>
    (marking?.items ?? [])
      .filter((item) => item.for === part)
      .map(({ comment, points }) => ({
        label: comment,
        points: signed(points),
        isDetail: part !== undefined,
      }));

  if (report)
    lines.push({ label: "Automatic checks:", points: `${report.score}/${report.maxScore}` });
  for (const { id, points, maxPoints } of report?.manual ?? []) {
    // With an override, no mark is still to come.
    if (points === null && override !== undefined) continue;
    lines.push({ label: `${id}:`, points: `${points ?? "pending"}/${maxPoints}` }, ...itemsFor(id));
    const unbounded =
      maxPoints + sumOf(marking?.items.filter((item) => item.for === id) ?? [], "points");
    if (unbounded < 0 || unbounded > maxPoints)
      lines.push({
        label: `This part stays between 0 and ${maxPoints}.`,
        points: "",
        isDetail: true,
      });
  }
  lines.push(...itemsFor());
  const rest = toHundredths(
    adjust - sumOf(marking?.items.filter((item) => !item.for) ?? [], "points"),
  );
  if (rest !== 0 || marking?.reason)
    lines.push({ label: marking?.reason ?? "Adjustment:", points: signed(rest) });
  if (student.extraDays && report)
    lines.push({
      label: `Due ${plural(student.extraDays, "day")} later, by the course's rules`,
      points: "",
      isDetail: true,
    });
  if (late || latePenalty) {
    const label = daysLate
      ? `Handed in late, on day ${daysLate} after your due time`
      : "Handed in late";
    lines.push({ label, points: latePenalty ? signed(-latePenalty) : "" });
  }
  if (override !== undefined)
    lines.push({ label: "The instructor set the total:", points: plural(override, "point") });
  return lines;
}
