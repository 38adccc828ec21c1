// Notices a mark or a fix that was made for other work than the student has now.
import type { Student } from "../results.ts";
import { hashOf } from "../store/store.ts";
import type { Earlier } from "./regrade.ts";

/** What is new since the last run was typed while looking at that run's work. */
export function withChangedWork(student: Student, before: Earlier | undefined): Student {
  const { override, adjust, comment, report, fix, work } = student;
  const marks = [
    override,
    adjust,
    ...(report?.manual ?? []).map(({ points }) => points ?? undefined),
  ];
  const marksKey = marks.some((mark) => mark !== undefined)
    ? hashOf(JSON.stringify([marks.filter((mark) => mark !== undefined), comment]))
    : undefined;
  // The first format of results has no hash, and tells only work from none.
  const seen = before ? (before.work ?? (before.report ? work : "")) : work;
  const keys = [marksKey, fix].filter((key) => key !== undefined);
  if (keys.length === 0) return student;

  const madeFor = Object.fromEntries(keys.map((key) => [key, before?.madeFor?.[key] ?? seen]));
  const isStale = (key: string | undefined): boolean => key !== undefined && madeFor[key] !== work;
  const warnings = [
    ...(student.warnings ?? []),
    isStale(marksKey) &&
      "the work has changed since it was marked. To keep the marks, change the comment",
    isStale(fix) &&
      "the work has changed since it was fixed, so the total waits. Edit or remove the fix",
  ].filter((warning) => warning !== false);
  const held = isStale(fix) && override === undefined ? { pending: true, total: null } : {};
  return { ...student, madeFor, ...(warnings.length > 0 && { warnings }), ...held };
}
