import { withZeros, type Cell } from "@bingo-kit/core";
import type { Advice, Context } from "@bingo-kit/grader/checks";
import { answersFor, ownMark } from "../program.ts";
import { KINDS, NO_WIN, SAMPLE, type Kind } from "../rules.ts";

export const HINT_FOR_CHANGED_CARD: Advice = {
  hint: "Does checkForWin assign to a cell, or call a method such as sort or reverse that rearranges an array?",
};

/** Names the mistake behind a kind of win that is not found, from the answers for single lines. */
export function diagnoseKind(context: Context, kind: Kind): string | undefined {
  if (ownMark(context) !== 0) return "wrong-mark";
  const seesWinOnUnmarkedCard = !findsNone(answersAlone(context, [[]]));
  const answers = answersAlone(context, kind.patterns);
  if (seesWinOnUnmarkedCard || answers.every((answer) => answer === kind.code)) return undefined;

  if (KINDS.some(({ code }) => answers.every((answer) => answer === code))) {
    // A function that takes less than a line for a win has not found these lines.
    const oneShort = kind.patterns.map((cells) => cells.slice(0, -1));
    return findsNone(answersAlone(context, oneShort)) ? "kinds-swapped" : undefined;
  }
  if (kind.word !== "diagonal") return findsFirstOnly(answers) ? "first-line-only" : undefined;
  if (findsNone(answers) && stopsBeforeDiagonals(context)) return undefined;
  return answers.includes(NO_WIN) ? "diagonal-missed" : undefined;
}

/** A sum that is never reset, or an early return, hides the diagonals through no fault of theirs. */
function stopsBeforeDiagonals(context: Context): boolean {
  const [rows, columns = []] = KINDS.map(({ patterns }) => answersAlone(context, patterns));
  if (findsFirstOnly(columns)) return true;
  return findsNone(columns) && (findsFirstOnly(rows) || findsNone(rows));
}

/** The answer for each set of marks, each from a fresh program. */
function answersAlone(context: Context, patterns: Cell[][]): unknown[] {
  return patterns.flatMap((marks) => {
    context.program.restart();
    return answersFor(context, [withZeros(SAMPLE, marks)]);
  });
}

function findsNone(answers: unknown[]): boolean {
  return answers.every((answer) => answer === NO_WIN);
}

function findsFirstOnly([first, ...rest]: unknown[]): boolean {
  return first !== NO_WIN && rest.length > 0 && findsNone(rest);
}
