// What a student's past adds. It can warn, or make a total wait, but it never gives another total.
import type { Concern } from "../concerns/concern.ts";
import type { Work } from "../grade/works.ts";
import type { Student } from "../results.ts";
import type { HistoryRecord, RecordedResult } from "../store/history.ts";
import type { Fix } from "../typed-files/fixes.ts";
import { withConcerns } from "./totals.ts";

/**
 * The work that a person was looking at, when they added something that the history has not seen.
 * It is that of the last run, even if a new download has just brought other work.
 */
function workSeen(past: readonly RecordedResult[], present: string): string {
  return past.at(-1)?.work ?? present;
}

export function withPast(student: Student, work: Work, records: readonly HistoryRecord[]): Student {
  const past = records.map(({ standing }) => standing);
  const { typedKey, outdated, isKept } = work.agreed;
  const madeFor: Record<string, string> = {};
  // Marks that are typed along with a group are for the group's work.
  const isNewInGroup = student.group !== undefined && past.at(-1)?.group !== student.group;
  const seen = isNewInGroup ? work.hash : workSeen(past, work.hash);
  if (typedKey) madeFor[typedKey] = past.at(-1)?.madeFor?.[typedKey] ?? seen;
  if (student.fix) madeFor[student.fix] = work.hash;

  const isTypedForOtherWork = typedKey && madeFor[typedKey] !== work.hash && !isKept;
  const by = isTypedForOtherWork ? [...outdated, "marks.csv"] : outdated;
  const hasOldMarks = by.length > 0 && work.hash !== "";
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
