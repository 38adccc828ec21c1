// Release 0.2.0 stored a student's results without their inputs, and so does results.json. For two
// such results, what moved the total can only be worked out from the results themselves.
import type { RecordedResult } from "../history/history.ts";

export function inferCauses(before: RecordedResult, now: RecordedResult): string[] {
  return causesOf(before, now).map((cause) => `by ${cause}`);
}

function causesOf(before: RecordedResult, now: RecordedResult): string[] {
  const differ = (read: (student: RecordedResult) => unknown): boolean =>
    JSON.stringify(read(before)) !== JSON.stringify(read(now));
  if (differ(({ override }) => override)) return ["marks.csv"];

  if (before.work !== now.work)
    return [differ(({ group }) => group) ? "their group" : "a change of work"];
  const isRepointed = differ(({ adapted }) => adapted);
  const causes = isRepointed ? ["points or drop in course.yaml"] : [];
  if (differ(({ fix }) => fix)) causes.push("a fix");
  if (causes.length === 0) causes.push(...movedChecks(before, now));
  const isMarked = differ(({ adjust, report }) => [
    adjust,
    report?.manual.map(({ points }) => points),
  ]);
  if (isMarked && before.report && now.report)
    causes.push(
      differ(({ marking }) => [marking?.items.map(({ points }) => points), marking?.reason])
        ? "the marks or the rubric"
        : "marks.csv",
    );
  // A share of the points moves with them, and is then no cause of its own.
  const isPenaltyNew =
    differ(({ latePenalty, penaltyByPolicy, daysLate }) => [
      !latePenalty,
      penaltyByPolicy,
      latePenalty && daysLate,
    ]) ||
    (causes.length === 0 && differ(({ latePenalty }) => latePenalty));
  if (isPenaltyNew)
    causes.push(
      differ(({ extraDays }) => extraDays) ? "extraDays in course.yaml" : "the late penalty",
    );
  return causes;
}

function movedChecks(
  { report: before }: RecordedResult,
  { report: now }: RecordedResult,
): string[] {
  if (!before || !now) return [];
  const moves = new Map(before.checks.map(({ id, points, maxPoints }) => [id, maxPoints - points]));
  for (const { id, points, maxPoints } of now.checks)
    moves.set(id, (moves.get(id) ?? 0) + points - maxPoints);
  const voided = [...before.checks, ...now.checks]
    .filter((check) => check.voided)
    .map(({ id }) => id);
  return [...moves]
    .filter(([, move]) => move !== 0)
    .map(
      ([id, move]) =>
        `${id} ${move > 0 ? "+" : ""}${move}${voided.includes(id) ? " (void in policy.yaml)" : ""}`,
    );
}
