// Reads all 25 cells of a student's card, whether it counts its rows and columns from 0 or from 1.
import { ALL_CELLS, type Cell } from "@bingo-kit/core";
import { attempt, expectEqual, fail, type Context, type Handle } from "@bingo-kit/grader/checks";
import { markEach, newCard } from "./classes.ts";
import { Dealer } from "./dealer.ts";
import { marksAfter } from "./rules.ts";

type Getter = "getNumber" | "isMarked";

const TOP_LEFTS: Cell[] = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
];

/** For each getter, a way to find the row and column at which it has the top left cell. */
export const FIND_TOP_LEFT = {
  getNumber: (context: Context): Cell => {
    const [numbers] = new Dealer(context).plainCards;
    return bestTopLeft(newCard(context, numbers), "getNumber", numbers.flat());
  },
  isMarked: (context: Context): Cell => {
    const [numbers] = new Dealer(context).plainCards;
    const calls = [numbers[0][0], numbers[1][3], numbers[4][4]];
    const card = newCard(context, numbers);
    markEach(card, calls);
    return bestTopLeft(card, "isMarked", marksAfter(numbers, calls));
  },
};

/** What the getter gives for each cell, row by row. */
export function readCells(context: Context, card: Handle, getter: Getter): unknown[] {
  return readFrom(topLeftOf(context, getter), card, getter);
}

/** Fails at the first cell that differs. `owner` tells one card from another in the message. */
export function expectCells(
  context: Context,
  card: Handle,
  getter: Getter,
  expected: unknown[],
  { owner, mistake }: { owner?: string; mistake?: string } = {},
): void {
  const wrong = readCells(context, card, getter).findIndex((got, at) => got !== expected[at]);
  if (wrong < 0) return;
  const cell = cellsFrom(topLeftOf(context, getter))[wrong];
  const call = `${getter}(${cell.join(", ")})${owner ? ` on ${owner}` : ""}`;
  // Asked again on its own, so that this is the call that the student can step through.
  expectEqual(call, card.call(getter, ...cell), expected[wrong], mistake);
  fail(`${call} gave two different answers`);
}

function topLeftOf(context: Context, getter: Getter): Cell {
  // With stand-ins, a card is either one of them or has passed task 1.
  return context.standIns.length > 0 ? TOP_LEFTS[0] : context.once(FIND_TOP_LEFT[getter]);
}

/** The one that gives the expected results, or failing that, results of their type. */
function bestTopLeft(card: Handle, getter: Getter, expected: unknown[]): Cell {
  const resultsFrom = (topLeft: Cell): unknown[] | undefined =>
    attempt(() => readFrom(topLeft, card, getter));
  const hasRightType = (result: unknown): boolean => typeof result === typeof expected[0];
  return (
    TOP_LEFTS.find((topLeft) => resultsFrom(topLeft)?.join() === expected.join()) ??
    TOP_LEFTS.find((topLeft) => resultsFrom(topLeft)?.every(hasRightType)) ??
    TOP_LEFTS[0]
  );
}

function readFrom(topLeft: Cell, card: Handle, getter: Getter): unknown[] {
  return card.callEach(cellsFrom(topLeft).map((cell) => [getter, cell]));
}

function cellsFrom([top, left]: Cell): Cell[] {
  return ALL_CELLS.map(([row, column]) => [top + row, left + column]);
}
