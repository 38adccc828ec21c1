// What a student's past adds. It can warn, or make a total wait, but it never gives another total.
import type { Concern } from "../concerns/concern.ts";
import type { Work } from "../grade/works.ts";
import type { Student } from "../results.ts";
import type { HistoryRecord, RecordedResult } from "../history/history.ts";
import type { Fix } from "../typed-files/fixes.ts";
import { withConcerns } from "./totals.ts";

/**
 * A mark or a fix that is new in the folder was made before this run, by someone who was looking
 * at the last run's work. This run's download may since have brought other work.
 */
function workSeen(past: readonly RecordedResult[], present: string): string {
  return past.at(-1)?.work ?? present;
}

export function withPast(student: Student, work: Work, records: readonly HistoryRecord[]): Student {
  const past = records.map(({ standing }) => standing);
  const { typedKey, outdated, isKept } = work.agreed;
  const typedFor = workTypedFor(work, past);

  // The next run reads these back, to tell whether the work has changed under a mark or a fix.
  const madeFor: Record<string, string> = {};
  if (typedKey) madeFor[typedKey] = typedFor;
  if (student.fix) madeFor[student.fix] = work.hash;

  const isTypedForOtherWork = typedKey && typedFor !== work.hash && !isKept;
  const by = isTypedForOtherWork ? [...outdated, "marks.csv"] : outdated;
  const hasOldMarks = by.length > 0 && work.submission !== undefined;
  // Whoever keeps the marks for the new work has chosen that work.
  const concerns = isKept ? [] : soonerWork(student, past);
  if (hasOldMarks) concerns.push({ kind: "old-marks", by });
  return withConcerns(
    {
      ...student,
      madeFor: Object.keys(madeFor).length > 0 ? madeFor : undefined,
      hasOldMarks: hasOldMarks || undefined,
    },
    concerns,
  );
}

/** A row of marks.csv does not say which work it is about. The history does, once it has seen those marks. */
function workTypedFor({ hash, group, agreed }: Work, past: readonly RecordedResult[]): string {
  const last = past.at(-1);
  const recorded = agreed.typedKey === undefined ? undefined : last?.madeFor?.[agreed.typedKey];
  if (recorded !== undefined) return recorded;
  // Marks that are typed along with a group are for the group's work.
  const isNewInGroup = group !== undefined && last?.group !== group;
  return isNewInGroup ? hash : workSeen(past, hash);
}

/** A download holds only the latest attempt. Whether a later one replaces an earlier is for a person. */
function soonerWork(student: Student, past: readonly RecordedResult[]): Concern[] {
  if (!student.penaltyByPolicy || !student.latePenalty) return [];
  const sooner = past.filter((earlier) => earlier.report && wasLessLate(earlier, student));
  if (sooner.length === 0) return [];
  return [
    { kind: "handed-in-sooner", isSameWork: sooner.some(({ work }) => work === student.work) },
  ];
}

function wasLessLate(earlier: RecordedResult, now: Student): boolean {
  // Canvas gives no times, only its flag.
  if (now.handedInAt === undefined) return !earlier.late;
  const cameSooner = earlier.handedInAt !== undefined && earlier.handedInAt < now.handedInAt;
  return cameSooner && earlier.daysLate !== now.daysLate;
}

/** The work that a fix in fixes/ was made for, where nothing in its folder says so. Undefined if that is not clear. */
export function workBehind(
  fix: Fix,
  past: readonly RecordedResult[],
  present: string,
): string | undefined {
  if (fix.inFolder?.isEdited) return workSeen(past, present);
  const works = new Set(past.flatMap(({ work }) => work || []));
  return recordedWorkOf(fix, past) ?? (works.size > 1 ? undefined : workSeen(past, present));
}

export function recordedWorkOf({ key }: Fix, past: readonly RecordedResult[]): string | undefined {
  return past.flatMap(({ madeFor }) => madeFor?.[key] ?? []).at(-1);
}
