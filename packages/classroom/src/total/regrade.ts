// Says whose total has moved, and why.
import { statSync } from "node:fs";
import * as z from "zod";
import { describeTotal, labelOf, type Move, type Student } from "../results.ts";
import {
  recordedResultSchema,
  storedResultSchema,
  type HistoryRecord,
  type RecordedResult,
} from "../store/history.ts";
import { readKitsJson } from "../store/kits-json.ts";
import type { HandIn } from "../store/store.ts";

interface LastRun {
  at: string;
  assignment: string;
  students: RecordedResult[];
}

/** What results.json holds. Undefined if there is none that can be read, as it is only an output. */
export function readLastRun(path: string, handIns: readonly HandIn[]): LastRun | undefined {
  const schema = z.object({
    formatVersion: z.literal(1),
    assignment: z.string(),
    students: z.array(storedResultSchema(handIns)),
  });
  const lastRun = schema.safeParse(readKitsJson(path)).data;
  return lastRun && { ...lastRun, at: statSync(path).mtime.toISOString() };
}

/** Each time that one student's total has moved, the oldest first. */
export function movesIn(records: readonly HistoryRecord[]): Move[] {
  return records.slice(1).flatMap(({ at, by, standing }, before) => {
    const move = describeMove(records[before].standing, standing);
    return move ? { at, by, move } : [];
  });
}

function describeMove(before: RecordedResult, now: RecordedResult): string | undefined {
  const [from, to] = [before, now].map((one) =>
    one.pending ? `${one.report?.score ?? 0} (pending)` : describeTotal(one),
  );
  const causes = causesOf(before, now).join(", ");
  return from === to ? undefined : `${from} -> ${to}${causes && `, by ${causes}`}`;
}

/** A line for each student whose total has moved, with what moved it. */
export function describeChanges(
  earlier: readonly RecordedResult[],
  students: readonly Student[],
): string[] {
  const byId = new Map(earlier.map((student) => [student.id, student]));
  const present = new Set(students.map(({ id }) => id));
  const gone = earlier.filter(({ id }) => !present.has(id));
  const moved = students.flatMap((now) => {
    const before = byId.get(now.id);
    if (!before) return `${labelOf(now)}: new, ${describeTotal(now)}`;
    const move = describeMove(before, recordedResultSchema.parse(now));
    return move ? `${labelOf(now)}: ${move}` : [];
  });
  return [...moved, ...gone.map((one) => `${labelOf(one)}: no longer in the download`)];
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
        ? `the marks of ${[...new Set([before, now].flatMap(({ marking }) => marking?.markers ?? []))].join(" and ")}`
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

/** Until they have work, a student goes by the gradebook's id, which may not be the download's. */
export function underPresentIds(
  earlier: readonly RecordedResult[],
  handIns: readonly HandIn[],
): RecordedResult[] {
  const known = new Set(earlier.map(({ id }) => id));
  const newcomers = handIns.filter(({ id }) => !known.has(id));
  const byRosterId = new Map(newcomers.map(({ id, enrolled }) => [enrolled?.ids[0], id]));
  const inAnyCase = new Map(newcomers.map(({ id }) => [id.toLowerCase(), id]));
  return earlier.map((student) => ({
    ...student,
    id:
      (student.status === "missing" ? byRosterId.get(student.id) : undefined) ??
      inAnyCase.get(student.id.toLowerCase()) ??
      student.id,
  }));
}
