// Turns one student's outcome, and what people have agreed, into their total.
import { sumOf } from "@bingo-kit/assignment";
import { kindOf, waits, type Concern } from "../concerns/concern.ts";
import type { Work } from "../grade/works.ts";
import type { Platform } from "../platforms/platform.ts";
import { toHundredths, type Outcome, type Student } from "../results.ts";
import { hashOfFiles } from "../store/store.ts";
import type { TypedFiles } from "../typed-files/typed-files.ts";
import { latePenaltyFor } from "./late-penalty.ts";
import { timingOf } from "./lateness.ts";

export function totalOf(
  work: Work,
  outcome: Outcome,
  typedFiles: TypedFiles,
  platform: Platform,
): Student {
  const { policy, marks } = typedFiles;
  const { override, comment, showsHidden, manual, adjust, marking } = work.agreed;
  const timing = timingOf(work, policy, platform);
  const [{ late, daysLate }] = timing.possible;
  const student: Student = {
    id: work.id,
    name: work.name,
    late: late && outcome.status !== "missing",
    ...outcome,
    group: work.group,
    section: marks.get(work.id)?.section ?? work.enrolled?.section,
    extraDays: work.extraDays || undefined,
    excused: work.enrolled?.isExcused ? true : undefined,
    handedInAt: work.time,
    daysLate,
    work: work.hash,
    fix: work.fix && hashOfFiles(work.fix),
    override,
    comment,
    showsHidden,
    concerns: [],
    pending: false,
    total: override ?? null,
  };
  const concerns = [...outcome.concerns, ...work.concerns].filter(
    ({ kind }) => kind !== "may-be-draft" || !policy.acceptDrafts,
  );
  if (!outcome.leftOut) concerns.push(...work.agreed.concerns);
  if (!outcome.report) return withConcerns(student, concerns);

  const sum = manual.reduce((all, { points }) => all + (points ?? 0), outcome.report.score);
  const earned = Math.max(sum + (adjust ?? 0), 0);
  const penalty = latePenaltyFor(earned, timing, work.agreed.latePenalty, policy);
  const total = override ?? toHundredths(Math.max(earned - (penalty.points ?? 0), 0));
  const maxTotal = outcome.report.maxScore + sumOf(manual, "maxPoints");
  const parts = manual.filter(({ points }) => points === null).map(({ id }) => id);

  concerns.push(...penalty.concerns);
  if (parts.length > 0) concerns.push({ kind: "unmarked", parts });
  if (work.enrolled?.isDraft && !policy.acceptDrafts) concerns.push({ kind: "draft" });
  if (work.team.some((id) => marks.get(id)?.override !== undefined))
    concerns.push({ kind: "teammate-override" });
  if (total > maxTotal) concerns.push({ kind: "above-maximum", total, maxTotal });
  return withConcerns(
    {
      ...student,
      report: { ...outcome.report, manual },
      marking,
      adjust,
      latePenalty: penalty.points,
      penaltyByPolicy: penalty.isByPolicy,
      total,
    },
    concerns,
  );
}

/** The one place where a total is made to wait. */
export function withConcerns(student: Student, raised: readonly Concern[]): Student {
  const open = raised.filter(
    (concern) => student.override === undefined || kindOf(concern).outlastsOverride,
  );
  const concerns = [...student.concerns, ...open];
  const pending = concerns.some(waits);
  return { ...student, concerns, pending, total: pending ? null : student.total };
}
