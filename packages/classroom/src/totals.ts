import { FULL_SCORE, type Assignment } from "@bingo-kit/grader";
import { toHundredths, type Outcome, type Student } from "./results.ts";

/** What the instructor typed for one student. */
export interface Marks {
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

export function applyMarks(outcome: Outcome, marks: Marks = { manual: [] }): Student {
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
  const pending = override === undefined && manual.some(({ points }) => points === null);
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
