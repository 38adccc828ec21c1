import type { Cell, Row, Week } from "./overview.ts";

/** A fall of so many points in a hundred, from one assignment to the next, is more than a slip. */
const STEEP_FALL = 20;

interface InNeed {
  row: Row;
  reasons: string[];
  missed: number;
}

/** Whoever has missed most comes first. */
export function whoNeedsHelp(rows: readonly Row[], weeks: readonly Week[]): InNeed[] {
  return rows
    .map((row) => {
      const taken = weeks.flatMap((week) => {
        const cell = row.cells[week.id];
        return cell && cell.state !== "excused" ? { week, cell } : [];
      });
      const missed = taken.filter(({ cell }) => hasNoWork(cell));
      const done = taken.filter(({ cell }) => !hasNoWork(cell) && cell.percent !== undefined);
      const reasons = [...fallIn(done), ...repeatedMistakesIn(done), ...weakQuizzesIn(taken)];
      if (missed.length > 0) reasons.unshift(`No work for ${idsOf(missed)}`);
      return { row, reasons, missed: missed.length };
    })
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => b.missed - a.missed || b.reasons.length - a.reasons.length);
}

export function hasNoWork({ state }: Cell): boolean {
  return state === "missing" || state === "not begun";
}

type Result = { week: Week; cell: Cell };

/** Only the latest step counts: whoever has recovered needs no help. */
function fallIn(done: readonly Result[]): string[] {
  if (done.length < 2) return [];
  const [before, latest] = done.slice(-2);
  const from = before.cell.percent ?? 0;
  const to = latest.cell.percent ?? 0;
  return from - to >= STEEP_FALL
    ? [`Fell from ${from}% in ${before.week.id} to ${to}% in ${latest.week.id}`]
    : [];
}

function repeatedMistakesIn(done: readonly Result[]): string[] {
  const mistakes = new Set(done.flatMap(({ cell }) => cell.mistakes));
  return [...mistakes].flatMap((mistake) => {
    const made = done.filter(({ cell }) => cell.mistakes.includes(mistake));
    return made.length > 1
      ? `The same mistake in ${idsOf(made)}: ${made[0].week.mistakes[mistake]}`
      : [];
  });
}

function weakQuizzesIn(taken: readonly Result[]): string[] {
  return taken.flatMap(({ week, cell: { quiz } }) =>
    typeof quiz === "object" && quiz.right < quiz.asked / 2
      ? `${quiz.right} of ${quiz.asked} right in the quiz on ${week.id}`
      : [],
  );
}

function idsOf(results: readonly Result[]): string {
  return results.map(({ week }) => week.id).join(" and ");
}
