// Builds the student's objects, and reads them.
import {
  ALL_CELLS,
  drawCard,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import { attempt, type Call, type Context, type Handle } from "@bingo-kit/grader/checks";

/** Three cards with no number in common. Between them they hold both 1 and 90. */
export function dealCards({ seed }: Context): Card[] {
  const numbers = [1, 90, ...shuffled(range(2, 89), seededRandom(seed))];
  return range(0, 2).map((card) =>
    range(0, 4).map((row) => numbers.slice(card * 25 + row * 5, card * 25 + row * 5 + 5)),
  );
}

/** One call of 7 fills it, so even a card that forgets its earlier marks can win. */
export const ALL_SEVENS: Card = range(0, 4).map(() => [7, 7, 7, 7, 7]);

export function numbersAt(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

export function newCard({ program }: Context, numbers: Card | Handle): Handle {
  return program.load("src/Card.ts").construct("Card", numbers);
}

export function newPlayer({ program }: Context, name: string, cards: Handle[]): Handle {
  return program.load("src/Player.ts").construct("Player", name, cards);
}

export function marking(numbers: readonly number[]): Call[] {
  return numbers.map((number) => ["markNumber", [number]]);
}

/** Calls `method` for each cell, in row order. `first` is the index of the first row and column. */
export function askEachCell(card: Handle, method: string, first = 0): unknown[] {
  return card.callEach(ALL_CELLS.map(([row, column]) => [method, [row + first, column + first]]));
}

/** The marks as the card itself reports them, even if it counts from 1. */
export function ownMarks(card: Handle): boolean[] {
  const marks =
    attempt(() => askEachCell(card, "isMarked")) ?? attempt(() => askEachCell(card, "isMarked", 1));
  return (marks ?? askEachCell(card, "isMarked")).map(Boolean);
}

export function hasFullRow(card: Card, called: readonly number[]): boolean {
  return card.some((row) => row.every((number) => called.includes(number)));
}

/** The card with X for each called number. This game has no B I N G O header. */
export function picture(card: Card, called: readonly number[] = []): string {
  const marks = card.map((row) => row.map((number) => called.includes(number)));
  return drawCard(card, marks).replace(/.*\n/, "");
}

export function describeCalls(calls: readonly number[]): string {
  return calls.length > 0 ? `numbers called: ${calls.join(" ")}` : "no number has been called";
}
