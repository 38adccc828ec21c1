// Makes a student's cards and reads them, wherever they count their rows and columns from.
import { ALL_CELLS, type Card, type Cell } from "@bingo-kit/core";
import { attempt, type Call, type Context, type Handle } from "@bingo-kit/grader/checks";
import { Dealer } from "./dealer.ts";
import { marksAfter } from "./rules.ts";

/** What a method may call the top left cell. Only one check charges for any but the first. */
const ORIGINS: Cell[] = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
];

export function newCard({ program }: Context, numbers: Card | Handle): Handle {
  return program.load("src/Card.ts").construct("Card", numbers);
}

export function marking(numbers: readonly number[]): Call[] {
  return numbers.map((number) => ["markNumber", [number]]);
}

export function markedCard(context: Context, numbers: Card, calls: readonly number[]): Handle {
  const card = newCard(context, numbers);
  card.callEach(marking(calls));
  return card;
}

export function askEachCell(card: Handle, method: string, [top, left]: Cell): unknown[] {
  return card.callEach(ALL_CELLS.map(([row, column]) => [method, [top + row, left + column]]));
}

/** The origin that gives the expected results, or failing that, results of their type. */
function findOrigin(card: Handle, method: string, expected: unknown[]): Cell {
  const resultsFrom = (origin: Cell): unknown[] | undefined =>
    attempt(() => askEachCell(card, method, origin));
  return (
    ORIGINS.find((origin) => resultsFrom(origin)?.join() === expected.join()) ??
    ORIGINS.find((origin) =>
      resultsFrom(origin)?.every((one) => typeof one === typeof expected[0]),
    ) ??
    ORIGINS[0]
  );
}

export function firstCard(context: Context): Card {
  return new Dealer(context).cards[0];
}

export function numberOrigin(context: Context): Cell {
  const numbers = firstCard(context);
  return findOrigin(newCard(context, numbers), "getNumber", numbers.flat());
}

export function markOrigin(context: Context): Cell {
  const numbers = firstCard(context);
  const calls = [numbers[0][0], numbers[1][3], numbers[4][4]];
  return findOrigin(markedCard(context, numbers, calls), "isMarked", marksAfter(numbers, calls));
}

/** The marks that a new card shows after these calls. */
export function marksShown(context: Context, numbers: Card, calls: readonly number[]): unknown[] {
  const origin = context.once(markOrigin);
  return askEachCell(markedCard(context, numbers, calls), "isMarked", origin);
}

/** Whether the marks that a card shows depend on the calls at all. */
export function showsMarks(context: Context): boolean {
  const numbers = firstCard(context);
  return (
    new Set([[], numbers.flat()].map((calls) => marksShown(context, numbers, calls).join())).size >
    1
  );
}
