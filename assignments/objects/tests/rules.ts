// The rules of this assignment's game. Every check takes them from here.
import {
  drawCard,
  linesOfKind,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Cell,
} from "@bingo-kit/core";

export const HIGHEST_NUMBER = 90;
export const WINNING_PATTERNS = linesOfKind("row");

/** 25 booleans, in row order. */
export function isWin(marks: readonly unknown[]): boolean {
  return WINNING_PATTERNS.some((cells) => cells.every(([row, column]) => marks[row * 5 + column]));
}

export function marksAfter(card: Card, calls: readonly number[]): boolean[] {
  return card.flat().map((number) => calls.includes(number));
}

/** Three cards with no number in common. Between them they hold the lowest and the highest. */
export function dealCards({ seed }: { seed: number }): Card[] {
  const numbers = [
    1,
    HIGHEST_NUMBER,
    ...shuffled(range(2, HIGHEST_NUMBER - 1), seededRandom(seed)),
  ];
  return range(0, 2).map(() => range(0, 4).map(() => numbers.splice(0, 5)));
}

export function numbersAt(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

/** The card with X for each called number. This game has no B I N G O header. */
export function picture(card: Card, called: readonly number[] = []): string {
  const marks = card.map((row) => row.map((number) => called.includes(number)));
  return drawCard(card, marks).replace(/.*\n/, "");
}

/** Each player's cards, by name. */
export type Table = Record<string, readonly Card[]>;

/** The cards side by side, and the calls. */
export function describe(table: Table, calls: readonly number[]): string {
  const columns = Object.entries(table).flatMap(([name, cards]) =>
    cards.map((card) => [name, ...picture(card, calls).split("\n")]),
  );
  const lines = range(0, 5).map((line) =>
    columns
      .map((column) => column[line].padEnd(22))
      .join("")
      .trimEnd(),
  );
  const called =
    calls.length > 0 ? `numbers called: ${calls.join(" ")}` : "no number has been called";
  return [...lines.filter(Boolean), called].join("\n");
}
