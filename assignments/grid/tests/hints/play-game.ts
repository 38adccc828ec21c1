import type { Advice } from "@bingo-kit/grader/checks";
import type { Game } from "../games.ts";
import { isSameCard } from "../program.ts";
import { hasWon, markedBy } from "../rules.ts";

export function hintForStop(games: Game[]): Advice | undefined {
  if (games.every(isSorted)) {
    return {
      hint: "The picks come back sorted, not in the order drawn. Does sort rearrange the list that you return?",
    };
  }
  const marksRightly = games.some(({ card, picks, after }) =>
    isSameCard(after, markedBy(card, picks)),
  );
  return marksRightly && games.every(isOnePickLate) ? "late-stop" : undefined;
}

/** As numbers, or as text. */
function isSorted({ picks }: Game): boolean {
  const orders = [picks.toSorted(), picks.toSorted((a, b) => a - b)];
  return picks.length > 2 && orders.some((sorted) => sorted.join() === picks.join());
}

function isOnePickLate({ card, picks }: Game): boolean {
  return hasWon(card, picks.slice(0, -1)) && !hasWon(card, picks.slice(0, -2));
}
