import {
  cellsIn,
  drawCard,
  findCard,
  printedLines,
  quoteOutput,
  transposed,
  type Card,
} from "@bingo-kit/core";
import { fail, showing, type Context } from "@bingo-kit/grader/checks";
import { bingo, SAMPLE } from "./cards.ts";

/** The five letters with something between them. The bare word BINGO is a title, not a header. */
const HEADER = /(?<![a-z])b[^a-z\d]{1,40}i[^a-z\d]{1,40}n[^a-z\d]{1,40}g[^a-z\d]{1,40}o(?![a-z])/i;

export function printed(context: Context, card: Card): string {
  bingo(context).call("printCard", card);
  return context.program.takeOutput();
}

export function expectBoard(context: Context, card: Card): void {
  const output = showing(
    () => drawCard(card),
    () => printed(context, card),
  );
  const lines = printedLines(output);
  if (findCard(lines, card, ["X"])) return;

  let mistake;
  if (findCard(lines, card, ["X", 0])) mistake = "zero-for-x";
  else if (findCard(lines, transposed(card), ["X", 0])) mistake = "card-transposed";
  fail(
    `Looked for these five rows, each on its own line:\n${drawCard(card)}\n${quoteOutput(output)}`,
    { mistake },
  );
}

export function expectHeader(context: Context): void {
  const output = printed(context, SAMPLE);
  const lines = printedLines(output);
  const header = lines.findIndex((line) => HEADER.test(line));
  const hasCells = (line: string): boolean => cellsIn(line).length > 0;
  const rowsBelow = lines.slice(header + 1).filter(hasCells).length;
  const rows = lines.filter(hasCells).length;
  if (header >= 0 && rowsBelow >= Math.min(rows, 5)) return;

  const isAbsent = header < 0 && rows > 0 && !HEADER.test(lines.join(" "));
  fail(`Looked for a line with B I N G O, spaced out, above the rows.\n${quoteOutput(output)}`, {
    mistake: isAbsent ? "no-header" : undefined,
  });
}
