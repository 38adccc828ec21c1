// Names the mistake behind a failed check of task 4, where it is sure.
import { findAnyCard, findCard, transposed } from "@bingo-kit/core";
import type { Context } from "@bingo-kit/grader/checks";
import { findMisprint, linesOnlyIn, resultIn, winsAndLosses } from "../determine-winner.ts";
import { PRINTED_MARKS } from "../rules.ts";

export function diagnoseMisprint(context: Context): string | undefined {
  const misprint = context.once(findMisprint);
  if (!misprint) return undefined;
  const { lines, card } = misprint;
  if (findCard(lines, transposed(card), PRINTED_MARKS)) return "card-transposed";

  const numbers = card.flat();
  const printed = findAnyCard(lines)?.card.flat() ?? [];
  const misplaced = printed.filter((number, index) => number !== numbers[index]);
  return misplaced.length === 1 && numbers.includes(misplaced[0]) ? "wrong-field" : undefined;
}

export function diagnoseLoss(context: Context): string | undefined {
  const { wins, losses } = winsAndLosses(context);
  const saidOfWin = linesOnlyIn(wins[0].lines, losses[0].lines);
  const saidOfLoss = linesOnlyIn(losses[0].lines, wins[0].lines);
  // An X is a mark in one of the card's rows.
  const hasWords = saidOfLoss.some((line) => /[a-wyz]/i.test(line));
  return resultIn(saidOfWin) === "BINGO" && !hasWords ? "no-losing-message" : undefined;
}

export function diagnoseCount(context: Context): string | undefined {
  const [, secondWin] = winsAndLosses(context).wins;
  return Number(secondWin.total) < 2 ? "total-not-counted" : undefined;
}
