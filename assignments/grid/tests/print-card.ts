// Task 2: printCard.
import { ALL_CELLS, cellsIn, findCard, range, seededRandom, shuffled } from "@bingo-kit/core";
import { transposed, withZeros, type Card } from "@bingo-kit/core";
import { block, expectGames, fail, passes, type Context } from "@bingo-kit/grader/checks";
import { hintForHeader, hintForRows, hintForZeros } from "./hints/print-card.ts";
import { linesPrintedFor } from "./program.ts";
import { cardSource, OUTPUT_RULES, SAMPLE } from "./rules.ts";

const HALF_MARKED = withZeros(
  SAMPLE,
  ALL_CELLS.filter((_, index) => index % 4 < 2),
);

/** The five letters, with anything but letters and digits between them. BINGO alone is a title. */
const HEADER = /(?<![a-z])b[^a-z\d]{1,40}i[^a-z\d]{1,40}n[^a-z\d]{1,40}g[^a-z\d]{1,40}o(?![a-z])/i;

/** Each row has a line of its own. */
export function expectRows(context: Context): void {
  const lines = linesPrintedFor(context, SAMPLE);
  if (!findCard(lines, SAMPLE, [])) failOnRows(hintForRows(lines, SAMPLE));
}

/** Above the rows, one line has the letters B I N G O. */
export function expectHeader(context: Context): void {
  for (const card of [SAMPLE, HALF_MARKED]) {
    const lines = linesPrintedFor(context, card);
    const header = lines.findIndex((line) => HEADER.test(line));
    const rows = lines.filter(hasCells).length;
    const rowsBelow = lines.slice(header + 1).filter(hasCells).length;
    if (header < 0 || rowsBelow < Math.min(rows, 5)) {
      const isFirstCall = card === SAMPLE;
      fail(
        `Looked for the header${isFirstCall ? "" : " in a second call of printCard"}.\nThe rule: ${OUTPUT_RULES.header}`,
        isFirstCall ? hintForHeader(lines, HEADER) : undefined,
      );
    }
    if (rows === 0) block("this counts once printCard prints a row.", "prints-the-rows");
  }
}

/** A marked cell is shown as X. */
export function expectMarksShown(context: Context): void {
  const lines = linesPrintedFor(context, HALF_MARKED);
  if (shows(lines, HALF_MARKED, ["X"])) return;
  if (!shows(lines, HALF_MARKED, ["X", 0])) failOnRows();
  fail(`A marked cell was printed as 0.\nThe rule: ${OUTPUT_RULES.marks}`, hintForZeros(context));
}

/** All that holds for any card. Each cell is marked on one card of a pair, and not on the other. */
export function expectAnyCardPrinted(context: Context): void {
  const random = seededRandom(context.seed);
  const nextCard = cardSource(context.seed);
  const cards = range(0, 7).flatMap((pair) => {
    const cells = shuffled(ALL_CELLS, random);
    const halves = [cells.slice(0, 2 * pair), cells.slice(2 * pair)];
    return halves.map((marked) => withZeros(nextCard(), marked));
  });
  // A program that prints 0 for a mark has been charged for it already.
  const printsX = passes(() => context.once(expectMarksShown));
  expectGames(context, [{ steps: cards }], ({ steps }) => {
    for (const card of steps) {
      if (!shows(linesPrintedFor(context, card), card, printsX ? ["X"] : ["X", 0])) failOnRows();
    }
  });
}

/** Rows and columns that have changed places are charged by the first check alone. */
function shows(lines: string[], card: Card, marks: ("X" | 0)[]): boolean {
  return [card, transposed(card)].some((one) => findCard(lines, one, marks));
}

function hasCells(line: string): boolean {
  return cellsIn(line).length > 0;
}

function failOnRows(mistake?: string): never {
  fail(
    `Looked for these five rows.\nThe rule: ${OUTPUT_RULES.rows} ${OUTPUT_RULES.marks}`,
    mistake,
  );
}
