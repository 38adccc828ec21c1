// Turns one student's outcome, and what people have typed, into their total.
import { isDecidedByClock, sumOf } from "@bingo-kit/judge";
import { hashOfFiles, type Work } from "../grade/works.ts";
import { toHundredths, type Outcome, type Student } from "../results.ts";
import type { Rules } from "../rules/rules.ts";
import { agreeOn } from "./marking.ts";
import { marksOf } from "./team-marks.ts";
import { latenessOf, penaltyByPolicy, pointsOf } from "./lateness.ts";

export function totalOf(work: Work, outcome: Outcome, rules: Rules): Student {
  const { policy } = rules;
  const marks = marksOf(work, rules);
  const { override, comment } = marks;
  const lateness = latenessOf(work, policy, marks.due);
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
  if (!outcome.report) return { ...student, doubts: [...outcome.doubts, ...work.holds] };

  const agreed = agreeOn(work, outcome.report.manual, marks, rules);
  const { manual, adjust, marking } = agreed;
  const sum = manual.reduce((all, { points }) => all + (points ?? 0), outcome.report.score);
  const earned = Math.max(sum + (adjust ?? 0), 0);
  const penalty = marks.latePenalty
    ? pointsOf(marks.latePenalty, earned)
    : penaltyByPolicy(policy, lateness, earned);
  const latePenalty = penalty && toHundredths(penalty);

  const holds = [...work.holds, ...marks.conflicts, ...agreed.holds];
  if (lateness.late && policy.latePenalty && penalty === undefined)
    holds.push("is late by an unknown number of days, so the total waits for a late_penalty");
  if (work.enrolled?.isDraft && !policy.acceptDrafts)
    holds.push(
      "is a draft, so the total waits for an override, or for acceptDrafts in policy.yaml",
    );
  const doubts = [...outcome.doubts, ...holds];
  if (lateness.doubt && !marks.latePenalty) doubts.push(lateness.doubt);
  if (override === undefined && work.team.some((id) => rules.marks.get(id)?.override !== undefined))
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
    warnings: agreed.warnings,
    marking,
    adjust,
    latePenalty,
    penaltyByPolicy: penalty !== undefined && !marks.latePenalty ? true : undefined,
    pending,
    total: pending ? null : total,
  };
}
