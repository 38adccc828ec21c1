// Names the mistake behind a failed check of task 2. Nothing here changes a score.
import { linesOfKind, range, type Cell } from "@bingo-kit/core";
import type { Context } from "@bingo-kit/grader/checks";
import { readCells } from "../card-reader.ts";
import { newCard, newPlayer } from "../classes.ts";
import { Dealer } from "../dealer.ts";
import { winsOn } from "../player.ts";
import { numbersAt, WINNING_PATTERNS } from "../rules.ts";

/** One call of a number that is on three cards marks some of them, and not the others. */
export function diagnoseSkippedCards(context: Context): string | undefined {
  const [numbers] = new Dealer(context).plainCards;
  const hand = range(1, 3).map(() => newCard(context, numbers));
  newPlayer(context, "Ada", hand).call("markNumber", numbers[1][1]);
  const marked = hand.map((card) => readCells(context, card, "isMarked").includes(true));
  return marked.includes(true) && marked.includes(false) ? "several-cards" : undefined;
}

export function diagnoseRows(context: Context): string | undefined {
  const wins = WINNING_PATTERNS.map((cells) => winsOnCells(context, cells));
  return wins.includes(true) && wins.includes(false) ? "row-missed" : undefined;
}

export function diagnoseColumns(context: Context): string | undefined {
  // A count that is never reset also wins on a column, but so it does on any five marks.
  const scattered = range(0, 4).map((row): Cell => [row, (2 * row + 1) % 5]);
  const needsWhole = (column: Cell[]): boolean =>
    winsOnCells(context, column) && !winsOnCells(context, column.slice(1));
  return !winsOnCells(context, scattered) && linesOfKind("column").some(needsWhole)
    ? "column-wins"
    : undefined;
}

function winsOnCells(context: Context, cells: readonly Cell[]): boolean {
  const [card] = new Dealer(context).plainCards;
  return winsOn(context, card, numbersAt(card, cells));
}
