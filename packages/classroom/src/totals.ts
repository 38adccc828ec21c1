import { FULL_SCORE, isDecidedByClock, type Assignment } from "@bingo-kit/judge";
import { toHundredths, type Outcome, type Student } from "./results.ts";

/** What the instructor typed for one student. */
export interface TypedMarks {
  /** In the order of the assignment's manual items. */
  manual: (number | undefined)[];
  latePenalty?: number;
  /** Whether the penalty is a share of the points earned. */
  isPercent?: boolean;
  override?: number;
  comment?: string;
}

export function maxTotalOf({ manual }: Assignment): number {
  return manual.reduce((sum, { maxPoints }) => sum + maxPoints, FULL_SCORE);
}

export function applyMarks(outcome: Outcome, marks: TypedMarks = { manual: [] }): Student {
  const { override, comment } = marks;
  if (!outcome.report) {
    return { ...outcome, override, comment, pending: false, total: override ?? null };
  }

  const manual = outcome.report.manual.map((item, index) => ({
    ...item,
    points: marks.manual[index] ?? null,
  }));
  const earned = manual.reduce((sum, { points }) => sum + (points ?? 0), outcome.report.score);
  const latePenalty =
    marks.latePenalty && toHundredths(marks.latePenalty * (marks.isPercent ? earned / 100 : 1));
  const isUnsettled =
    isDecidedByClock(outcome.report) || manual.some(({ points }) => points === null);
  const pending = override === undefined && isUnsettled;
  const total = override ?? toHundredths(Math.max(earned - (latePenalty ?? 0), 0));
  return {
    ...outcome,
    report: { ...outcome.report, manual },
    latePenalty,
    override,
    comment,
    pending,
    total: pending ? null : total,
  };
}
