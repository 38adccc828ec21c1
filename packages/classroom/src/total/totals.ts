// Turns one student's outcome, and what people have agreed, into their total.
import { isDecidedByClock, sumOf } from "@bingo-kit/judge";
import type { Work } from "../grade/works.ts";
import { toHundredths, type Outcome, type Student } from "../results.ts";
import { questionAbout } from "../rules/policy.ts";
import type { Rules } from "../rules/rules.ts";
import { hashOfFiles } from "../store/store.ts";
import { latenessOf, penaltyByPolicy, pointsOf } from "./lateness.ts";

export function totalOf(work: Work, outcome: Outcome, { policy, marks }: Rules): Student {
  const { agreed } = work;
  const { override, comment, manual, adjust, marking } = agreed;
  const lateness = latenessOf(work, policy);
  const student: Student = {
    id: work.id,
    name: work.name,
    late: lateness.late && outcome.status !== "missing",
    ...outcome,
    group: work.group,
    excused: work.enrolled?.isExcused ? true : undefined,
    handedInAt: work.time,
    daysLate: lateness.daysLate,
    work: work.hash,
    fix: work.fix && hashOfFiles(work.fix),
    override,
    comment,
    warnings: [],
    pending: false,
    total: override ?? null,
  };
  if (!outcome.report)
    return outcome.leftOut ? student : { ...student, doubts: [...outcome.doubts, ...agreed.holds] };

  const sum = manual.reduce((all, { points }) => all + (points ?? 0), outcome.report.score);
  const earned = Math.max(sum + (adjust ?? 0), 0);
  const penalty = agreed.latePenalty
    ? pointsOf(agreed.latePenalty, earned)
    : penaltyByPolicy(policy, lateness, earned);
  const latePenalty = penalty && toHundredths(penalty);
  const isByPolicy = penalty !== undefined && !agreed.latePenalty;

  const holds = [
    ...agreed.holds,
    isByPolicy && questionAbout(policy),
    lateness.late &&
      policy.latePenalty &&
      penalty === undefined &&
      "is late by an unknown number of days, so the total waits for a late_penalty",
    work.enrolled?.isDraft &&
      !policy.acceptDrafts &&
      "is a draft, so the total waits for an override, or for acceptDrafts in policy.yaml",
  ].filter((hold) => typeof hold === "string");
  const doubts = [...outcome.doubts, ...holds];
  if (lateness.doubt && !agreed.latePenalty) doubts.push(lateness.doubt);
  if (override === undefined && work.team.some((id) => marks.get(id)?.override !== undefined))
    doubts.push("another of their group has an override, which counts for that student alone");

  const isUnsettled =
    holds.length > 0 ||
    isDecidedByClock(outcome.report) ||
    manual.some(({ points }) => points === null);
  const pending = override === undefined && isUnsettled;
  const total = override ?? toHundredths(Math.max(earned - (latePenalty ?? 0), 0));
  const maxTotal = outcome.report.maxScore + sumOf(manual, "maxPoints");
  if (total > maxTotal)
    doubts.push(`has ${total} points, which is more than the maximum of ${maxTotal}`);
  return {
    ...student,
    report: { ...outcome.report, manual },
    doubts,
    marking,
    adjust,
    latePenalty,
    penaltyByPolicy: isByPolicy || undefined,
    pending,
    total: pending ? null : total,
  };
}

export function heldBack(student: Student, why: string): Student {
  return { ...student, warnings: [...student.warnings, why], pending: true, total: null };
}
