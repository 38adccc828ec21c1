import {
  ALL_CELLS,
  cellsIn,
  drawCard,
  findCard,
  printedLines,
  range,
  seededRandom,
  shuffled,
  transposed,
  withZeros,
  type Card,
} from "@bingo-kit/core";
import { block, expectGames, fail, given, passes, type Context } from "@bingo-kit/grader/checks";
import { bingo, FULL_CARD, ownMark, withMark } from "./program.ts";
import { cardSource, SAMPLE } from "./rules.ts";

const HALF_MARKED = withZeros(
  SAMPLE,
  ALL_CELLS.filter((_, at) => at % 4 < 2),
);

/** The five letters with something between them. The bare word BINGO is a title, not a header. */
const HEADER = /(?<![a-z])b[^a-z\d]{1,40}i[^a-z\d]{1,40}n[^a-z\d]{1,40}g[^a-z\d]{1,40}o(?![a-z])/i;

/** The mark that printCard shows as X, if it has one. */
function markShown(context: Context): unknown {
  return [0, ownMark(context)].find((mark) => {
    bingo(context).call("printCard", withMark(FULL_CARD, mark));
    return printedLines(context.program.takeOutput()).flatMap(cellsIn).includes("X");
  });
}

export function printed(context: Context, card: Card): string {
  const mark = context.probe(markShown) ?? 0;
  given(() => drawCard(card));
  bingo(context).call("printCard", withMark(card, mark));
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
  expectBoard(context, HALF_MARKED, ["card-transposed"]);
}

/** Each cell is marked on one card of a pair, and not on the other. */
export function expectAnyBoard(context: Context): void {
  const [random, nextCard] = [seededRandom(context.seed), cardSource(context.seed)];
  const steps = range(0, 7).flatMap((pair) => {
    const cells = shuffled(ALL_CELLS, random);
    return [cells.slice(0, 2 * pair), cells.slice(2 * pair)].map((marks) =>
      withZeros(nextCard(), marks),
    );
  });
  const overlooked = [
    "card-transposed",
    passes(() => context.once(expectMarksShown)) ? "" : "zero-for-x",
  ];
  expectGames(context, [{ steps }], (game) => {
    for (const card of game.steps) expectBoard(context, card, overlooked);
  });
}

export function expectHeader(context: Context): void {
  expectGames(context, [{ steps: [SAMPLE, HALF_MARKED] }], ({ steps }) => {
    for (const [call, card] of steps.entries())
      expectHeaderIn(printedLines(printed(context, card)), call);
  });
  // A header is over something.
  if (!showsCells(printed(context, SAMPLE)))
    block("this counts once printCard prints a row.", "prints-the-rows");
}

export function showsCells(output: string): boolean {
  return printedLines(output).some((line) => cellsIn(line).length > 0);
}

function expectHeaderIn(lines: string[], earlierCalls: number): void {
  const header = lines.findIndex((line) => HEADER.test(line));
  const rowsBelow = lines.slice(header + 1).filter(showsCells).length;
  const rows = lines.filter(showsCells).length;
  if (header >= 0 && rowsBelow >= Math.min(rows, 5)) return;

  const message = "Looked for a line with B I N G O, spaced out, above the rows";
  if (earlierCalls > 0) fail(`${message}, in a second call of printCard too.`);
  const isAbsent = header < 0 && rows > 0 && !HEADER.test(lines.join(" "));
  fail(`${message}.`, isAbsent ? "no-header" : undefined);
}
