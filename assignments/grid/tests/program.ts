// Calls the student's functions, and reads what they give back.
import { ALL_CELLS, cellsIn, drawCard, printedLines, withZeros, type Card } from "@bingo-kit/core";
import { callInTurn, given, type Context, type Handle } from "@bingo-kit/grader/checks";
import { SAMPLE } from "./rules.ts";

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

/** What checkForWin returns for each card. A failure shows the cards. */
export function answersFor(
  context: Context,
  cards: readonly Card[],
  mark = ownMark(context),
): unknown[] {
  given(() => cards.map((card) => drawCard(card)).join("\nand then\n"));
  return callInTurn(
    bingo(context),
    cards.map((card) => ["checkForWin", [withMark(card, mark)]]),
  );
}

/** The lines that printCard prints for the card. A failure shows the card. */
export function linesPrintedFor(context: Context, card: Card): string[] {
  const printsOwnMark = markPrintedAsX(context) === ownMark(context);
  given(() => drawCard(card));
  bingo(context).call("printCard", withMark(card, printsOwnMark ? ownMark(context) : 0));
  return printedLines(context.program.takeOutput());
}

// Some programs mark with another value than 0 throughout. Three checks of task 3 charge for that,
// and the others speak to the program in its own mark.
const MARKS = [0, -1, 99, 100, "X"];
const FULL_CARD = withZeros(SAMPLE, ALL_CELLS);

/** The value that checkForWin takes for a mark. */
export function ownMark(context: Context): unknown {
  return context.probe(findMarkThatWins) ?? 0;
}

function findMarkThatWins(context: Context): unknown {
  const answerFor = (card: unknown): unknown => bingo(context).call("checkForWin", card);
  const unmarked = answerFor(SAMPLE);
  return MARKS.find((mark) => answerFor(withMark(FULL_CARD, mark)) !== unmarked);
}

/** The value that printCard takes for a mark. */
export function markPrintedAsX(context: Context): unknown {
  return context.probe(findMarkPrintedAsX) ?? 0;
}

function findMarkPrintedAsX(context: Context): unknown {
  return MARKS.find((mark) => {
    bingo(context).call("printCard", withMark(FULL_CARD, mark));
    return printedLines(context.program.takeOutput()).flatMap(cellsIn).includes("X");
  });
}

export function withMark(card: Card, mark: unknown): unknown[][] {
  return card.map((row) => row.map((number) => (number === 0 ? mark : number)));
}

/** A card that the program has had in its hands, with 0 in place of its own mark. */
export function readCard(stored: Handle, mark: unknown): unknown {
  const zeroed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(zeroed) : value === mark ? 0 : value;
  return zeroed(stored.read());
}
