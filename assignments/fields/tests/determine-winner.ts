// Task 4: determineWinner.
import {
  ALL_CELLS,
  CROWDED_MISSES,
  drawCard,
  findAnyCard,
  findCard,
  printedLines,
  withZeros,
  wordingOf,
  type Card,
} from "@bingo-kit/core";
import {
  expectEqual,
  fail,
  given,
  lastCall,
  recall,
  type CaseRecord,
  type Context,
} from "@bingo-kit/grader/checks";
import { bingoClass, cardWith } from "./program.ts";
import { cardSource, COLUMNS, isWin, PRINTED_MARKS, PRINTING, SAMPLE, WINS } from "./rules.ts";

/** One call of determineWinner: its card, the lines that it printed, and totalGamesWon after it. */
interface Showing {
  card: Card;
  lines: string[];
  total: unknown;
  call: CaseRecord;
}

const SCATTERED = [ALL_CELLS[1], ALL_CELLS[9], ALL_CELLS[15]];
const LOST_CARDS = [SCATTERED, CROWDED_MISSES[0], WINS[0].slice(1), []]
  .map((marks) => withZeros(SAMPLE, marks))
  .filter((card) => !isWin(card));
const WON_CARDS = [...WINS, [...WINS[0], ...WINS[WINS.length - 1]], ALL_CELLS].map((marks) =>
  withZeros(SAMPLE, marks),
);

/** "determineWinner prints Bingo.gameCard as five rows." */
export function expectCardPrinted(context: Context): void {
  const misprint = context.once(findMisprint);
  if (!misprint) return;
  const { card, lines, call } = misprint;
  const isRow = (line: string, row: Card[number]): boolean =>
    !!findCard(new Array(5).fill(line), new Array(5).fill(row), PRINTED_MARKS);
  const missing = card.findIndex((row) => !lines.some((line) => isRow(line, row)));
  const seen =
    missing < 0
      ? "The five rows are not printed in order, from the top."
      : `No printed line is row ${missing + 1}, which holds ${card[missing].join(" ")}.`;
  recall(call);
  fail(`${seen}\nThe handout says: ${PRINTING.card}`);
}

/** "If the card has won, it prints BINGO!" */
export function expectWinAnnounced(context: Context): void {
  const { wins, losses } = winsAndLosses(context);
  for (const win of wins) expectResult(win, losses[0], "BINGO");
}

/** "If not, it prints No BINGO." */
export function expectLossAnnounced(context: Context): void {
  const { wins, losses } = winsAndLosses(context);
  for (const loss of losses) expectResult(loss, wins[0], "No BINGO");
}

/** A win "adds 1 to Bingo.totalGamesWon, which starts at 0". A loss "leaves the total alone". */
export function expectWinsCounted(context: Context): void {
  expectEqual("totalGamesWon at the start", bingoClass(context).get("totalGamesWon"), 0);

  let before = 0;
  for (const { card, total, call } of context.once(showEveryCard)) {
    recall(call);
    const expected = isWin(card) ? before + 1 : before;
    const kind = isWin(card) ? "winning" : "losing";
    expectEqual(`totalGamesWon, which was ${before} before this ${kind} card`, total, expected);
    before = expected;
  }
}

/** `other` is of a card with the opposite result. */
function expectResult(showing: Showing, other: Showing, expected: "BINGO" | "No BINGO"): void {
  const lines = linesAfterCard(showing.lines, showing.card);
  const ownLines = linesOnlyIn(lines, linesAfterCard(other.lines, other.card));
  if (resultIn(ownLines) === expected) return;

  const shared = lines.find((line) => resultIn([line]) === expected && !ownLines.includes(line));
  const [kind, otherKind] = isWin(showing.card) ? ["winning", "losing"] : ["losing", "winning"];
  let seen = `Did not find "${expected}" after this ${kind} card.`;
  if (resultIn(ownLines))
    seen = `Expected "${expected}" after this ${kind} card, but found "${resultIn(ownLines)}".`;
  else if (shared) seen = `The line "${shared.trim()}" is printed after a ${otherKind} card too.`;
  recall(showing.call);
  fail(`${seen}\nThe handout says: ${PRINTING.result}`);
}

/** No BINGO holds the word BINGO, so it is looked for first. */
export function resultIn(lines: string[]): "BINGO" | "No BINGO" | undefined {
  const letters = lines.map((line) => line.toLowerCase().replace(/[^a-z]/g, ""));
  if (letters.some((line) => line.includes("nobingo"))) return "No BINGO";
  return letters.some((line) => line.includes("bingo")) ? "BINGO" : undefined;
}

/** A header may be just the word BINGO. If no five lines look like a card, this gives all the lines. */
function linesAfterCard(lines: string[], card: Card): string[] {
  const place = findCard(lines, card, PRINTED_MARKS) ?? findAnyCard(lines);
  return lines.slice(place?.end ?? 0);
}

/** Each of `others` cancels one line that differs from it at most in its numbers. */
export function linesOnlyIn(lines: string[], others: string[]): string[] {
  const left = [...lines];
  for (const other of others) {
    const index = left.findIndex((line) => wordingOf(line) === wordingOf(other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function findMisprint(context: Context): Showing | undefined {
  const nextCard = cardSource(context.seed);
  const halves = [0, 1].map((half) => ALL_CELLS.filter((_, index) => index % 2 === half));
  // A number that ends in 0 must not be taken for a mark.
  const tens = COLUMNS.map((numbers) => numbers.find((number) => number % 10 === 0) ?? numbers[0]);
  const cards = [
    SAMPLE,
    withZeros(SAMPLE, SCATTERED),
    ...halves.map((marks) => withZeros(nextCard(), marks)),
    SAMPLE.map(() => tens),
  ];
  return cards
    .map((card) => showCard(context, card))
    .find(({ lines, card }) => !findCard(lines, card, PRINTED_MARKS));
}

/** In one run of the program, with losses before, between and after the wins. */
function showEveryCard(context: Context): Showing[] {
  const cards = [LOST_CARDS[0], WON_CARDS[0], LOST_CARDS[0], ...WON_CARDS, ...LOST_CARDS.slice(1)];
  return cards.map((card) => showCard(context, card));
}

export function winsAndLosses(context: Context): { wins: Showing[]; losses: Showing[] } {
  const showings = context.once(showEveryCard);
  return {
    wins: showings.filter(({ card }) => isWin(card)),
    losses: showings.filter(({ card }) => !isWin(card)),
  };
}

function showCard(context: Context, card: Card): Showing {
  const bingo = bingoClass(context);
  given(() => drawCard(card));
  bingo.set("gameCard", cardWith(context, card));
  bingo.call("determineWinner");
  const lines = printedLines(context.program.takeOutput());
  return { card, lines, call: lastCall(), total: bingo.get("totalGamesWon") };
}
