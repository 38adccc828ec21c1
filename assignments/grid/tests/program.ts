import { ALL_CELLS, withZeros, type Card } from "@bingo-kit/core";
import type { Context, Handle } from "@bingo-kit/grader/checks";
import { SAMPLE } from "./rules.ts";

export const FULL_CARD = withZeros(SAMPLE, ALL_CELLS);

export function bingo({ program }: Context): Handle {
  return program.load("src/Bingo.ts");
}

export function isNumberList(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    Array.from(value).every((item) => typeof item === "number")
  );
}

export function isCard(value: unknown): value is Card {
  const isRow = (row: unknown): boolean => isNumberList(row) && row.length === 5;
  return Array.isArray(value) && value.length === 5 && Array.from(value).every(isRow);
}

export function isSameCard(value: unknown, card: Card): boolean {
  return isCard(value) && value.join() === card.join();
}

/** What programs mark a cell with, although the handout asks for 0. */
const OTHER_MARKS = [-1, 99, 100, "X"];

function markThatWins(context: Context): unknown {
  const answerFor = (card: unknown): unknown => bingo(context).call("checkForWin", card);
  const unmarked = answerFor(SAMPLE);
  return [0, ...OTHER_MARKS].find((mark) => answerFor(withMark(FULL_CARD, mark)) !== unmarked);
}

/** The mark that checkForWin looks for. One wrong mark, used throughout, is charged only in task 3. */
export function ownMark(context: Context): unknown {
  return context.probe(markThatWins) ?? 0;
}

export function withMark(card: Card, mark: unknown): unknown[][] {
  return card.map((row) => row.map((number) => (number === 0 ? mark : number)));
}

/** A card that the program has marked, with 0 in place of its own mark. */
export function readCard(stored: Handle, mark: unknown): unknown {
  const zeroed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(zeroed) : value === mark ? 0 : value;
  return zeroed(stored.read());
}
