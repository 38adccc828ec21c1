import {
  ALL_CELLS,
  cellsIn,
  CROWDED_MISSES,
  drawCard,
  findCard,
  printedLines,
  transposed,
  withZeros,
  type Card,
} from "@bingo-kit/core";
import { fail, given, type Context } from "@bingo-kit/grader/checks";
import { bingo } from "./program.ts";
import { cardSource, SAMPLE } from "./rules.ts";

/** The five letters with something between them. The bare word BINGO is a title, not a header. */
const HEADER = /(?<![a-z])b[^a-z\d]{1,40}i[^a-z\d]{1,40}n[^a-z\d]{1,40}g[^a-z\d]{1,40}o(?![a-z])/i;

export function printed(context: Context, card: Card): string {
  given(() => drawCard(card));
  bingo(context).call("printCard", card);
  return context.program.takeOutput();
}

/** `overlooked` holds the mistakes that another check charges for. */
function expectBoard(context: Context, card: Card, overlooked: string[]): void {
  const lines = printedLines(printed(context, card));
  const isTransposed = !findCard(lines, card, ["X", 0]);
  const shown = isTransposed ? transposed(card) : card;
  const mistakes = [
    isTransposed && "card-transposed",
    !findCard(lines, shown, ["X"]) && "zero-for-x",
  ];
  const mistake = mistakes.filter((id) => id !== false).find((id) => !overlooked.includes(id));
  const isFound = findCard(lines, shown, ["X", 0]) !== undefined;
  if (isFound && !mistake) return;
  fail("Looked for these five rows, each on its own line.", isFound ? mistake : undefined);
}

export function expectRows(context: Context): void {
  expectBoard(context, SAMPLE, []);
}

export function expectMarksShown(context: Context): void {
  expectBoard(context, withZeros(SAMPLE, CROWDED_MISSES[0]), ["card-transposed"]);
}

export function expectAnyBoard(context: Context): void {
  const nextCard = cardSource(context.seed);
  const showsX = /x/i.test(printed(context, withZeros(SAMPLE, CROWDED_MISSES[0])));
  for (const cell of ALL_CELLS) {
    expectBoard(context, withZeros(nextCard(), [cell]), [
      "card-transposed",
      showsX ? "" : "zero-for-x",
    ]);
  }
}

export function expectHeader(context: Context): void {
  const lines = printedLines(printed(context, SAMPLE));
  const header = lines.findIndex((line) => HEADER.test(line));
  const hasCells = (line: string): boolean => cellsIn(line).length > 0;
  const rowsBelow = lines.slice(header + 1).filter(hasCells).length;
  const rows = lines.filter(hasCells).length;
  if (header >= 0 && rowsBelow >= Math.min(rows, 5)) return;

  const isAbsent = header < 0 && rows > 0 && !HEADER.test(lines.join(" "));
  fail(
    "Looked for a line with B I N G O, spaced out, above the rows.",
    isAbsent ? "no-header" : undefined,
  );
}
