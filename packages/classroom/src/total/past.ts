// What a student's past adds. It can warn, or make a total wait, but it never gives another total.
import type { Work } from "../grade/works.ts";
import type { Student } from "../results.ts";
import type { Fix } from "../rules/fixes.ts";
import type { SignedEntry } from "../rules/rules.ts";
import type { Standing } from "../store/history.ts";
import { heldBack } from "./totals.ts";

/** What is new since the last standing was typed while looking at that standing's work. */
function workSeen(past: readonly Standing[], present: string): string {
  const last = past.at(-1);
  // The first format of results has no hash, and tells only work from none.
  return last?.work ?? (!last || last.report ? present : "");
}

export function withPast(
  student: Student,
  { agreed, hash }: Work,
  past: readonly Standing[],
): Student {
  const { typedKey, outdated, isKept } = agreed;
  const typedFor = typedKey && (past.at(-1)?.madeFor?.[typedKey] ?? workSeen(past, hash));
  const old = [
    ...outdated,
    ...(typedFor === undefined || typedFor === hash || isKept ? [] : ["marks.csv"]),
  ];
  const hasOldMarks = old.length > 0 && hash !== "";
  const madeFor = [
    [typedKey, typedFor],
    [student.fix, hash],
  ].filter(([key]) => key !== undefined);
  const warning = `the work has changed since it was marked by ${old.join(" and ")}. The marks still count: change them, or keep them at the desk`;
  const result: Student = {
    ...student,
    madeFor: madeFor.length > 0 ? (Object.fromEntries(madeFor) as Student["madeFor"]) : undefined,
    hasOldMarks: hasOldMarks || undefined,
    warnings: hasOldMarks ? [...student.warnings, warning] : student.warnings,
  };

  const wasEarlier = past.some(
    ({ work, late, handedInAt }) =>
      work === hash && (handedInAt ? handedInAt < (student.handedInAt ?? "") : !late),
  );
  return student.penaltyByPolicy && student.override === undefined && wasEarlier
    ? heldBack(
        result,
        "an earlier download had these very files, handed in sooner. Type a late_penalty: 0 if they were on time",
      )
    : result;
}

/** The work that a fix in fixes/ was made for, where nothing in its folder says so. Undefined if that is not clear. */
export function workBehind(
  { key, inFolder }: Fix,
  entries: readonly SignedEntry[],
  past: readonly Standing[],
  present: string,
): string | undefined {
  const recorded = past.findLast(({ madeFor }) => madeFor?.[key] !== undefined)?.madeFor?.[key];
  if (inFolder?.isEdited) return workSeen(past, present);
  const byDesk = entries.find(({ deduction, fix }) => deduction && !fix)?.work;
  const works = new Set(past.flatMap(({ work }) => work || []));
  return recorded ?? byDesk ?? (works.size > 1 ? undefined : workSeen(past, present));
}
