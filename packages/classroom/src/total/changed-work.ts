// Notices a mark or a fix that was made for other work than the student has now.
import type { Student } from "../results.ts";
import type { TypedMarks } from "../rules/marks.ts";
import { hashOf } from "../store/store.ts";
import type { Earlier } from "./regrade.ts";

/** What is new since the last run was typed while looking at that run's work. */
export function withChangedWork(
  student: Student,
  typed: TypedMarks,
  before: Earlier | undefined,
): Student {
  const { override, fix, work } = student;
  const marks = [override, typed.adjust, typed.latePenalty, typed.comment, ...typed.manual];
  const hasMarks = marks.some((mark) => mark !== undefined);
  const marksKey = hasMarks ? hashOf(JSON.stringify(marks)) : undefined;
  // The first format of results has no hash, and tells only work from none.
  const seen = before ? (before.work ?? (before.report ? work : "")) : work;
  const keys = [marksKey, fix].filter((key) => key !== undefined);
  if (keys.length === 0) return student;

  const madeFor = Object.fromEntries(keys.map((key) => [key, before?.madeFor?.[key] ?? seen]));
  const isStale = (key: string | undefined): boolean => key !== undefined && madeFor[key] !== work;
  const warnings = [
    ...student.warnings,
    isStale(marksKey) &&
      "the work has changed since it was marked. To keep the marks, change the comment",
    isStale(fix) &&
      "the work has changed since it was fixed, so the total waits. Edit or remove the fix",
  ].filter((warning) => warning !== false);
  const held = isStale(fix) && override === undefined ? { pending: true, total: null } : {};
  return { ...student, madeFor, warnings, ...held };
}
