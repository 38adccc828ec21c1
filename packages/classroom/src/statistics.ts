import type { Assignment, CheckResult, Report } from "@bingo-kit/assignment";
import type { Student } from "./results.ts";

const BAND_WIDTH = 10;

function reportsOf(students: readonly Student[]): Report[] {
  return students.flatMap(({ report }) => report ?? []);
}

/** Of the automatic scores. Undefined if no work was graded. */
export function scoresOf(
  students: readonly Student[],
): { mean: string; median: number; perfect: number } | undefined {
  const reports = reportsOf(students);
  if (reports.length === 0) return undefined;
  const scores = reports.map(({ score }) => score).sort((a, b) => a - b);
  const middle = (scores.length - 1) / 2;
  return {
    mean: (scores.reduce((sum, score) => sum + score) / scores.length).toFixed(1),
    median: (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2,
    perfect: reports.filter(({ score, maxScore }) => score === maxScore).length,
  };
}

/** In percent of the full score: 0-9, 10-19 and so on, with 100 in a band of its own. */
export function histogramOf(students: readonly Student[]): { label: string; count: number }[] {
  const bands = reportsOf(students).map(({ score, maxScore }) =>
    Math.floor((100 * score) / maxScore / BAND_WIDTH),
  );
  return Array.from({ length: 11 }, (_, band) => ({
    label: band === 10 ? "100" : `${band * BAND_WIDTH}-${(band + 1) * BAND_WIDTH - 1}`,
    count: bands.filter((other) => other === band).length,
  }));
}

export function passRatesOf(students: readonly Student[]): { check: CheckResult; rate: number }[] {
  const reports = reportsOf(students);
  return (reports.at(0)?.checks ?? []).map((check, index) => ({
    check,
    rate: reports.filter(({ checks }) => checks[index].status === "passed").length / reports.length,
  }));
}

/** How many students made each mistake, the commonest first. */
export function mistakesOf(
  students: readonly Student[],
  { mistakes }: Assignment,
): { id: string; title: string; hint?: string; count: number }[] {
  const reports = reportsOf(students);
  return Object.entries(mistakes)
    .map(([id, { title, hint }]) => {
      const makers = reports.filter(({ checks }) => checks.some(({ mistake }) => mistake === id));
      return { id, title, hint, count: makers.length };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
