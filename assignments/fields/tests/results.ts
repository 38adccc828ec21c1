import {
  ALL_CELLS,
  drawCard,
  findAnyCard,
  findCard,
  NEAR_MISSES,
  printedLines,
  transposed,
  withZeros,
  wordingOf,
  type Card,
} from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  fail,
  given,
  lastCall,
  recall,
  type Context,
  type Moment,
} from "@bingo-kit/grader/checks";
import { bingoClass, GET_ALL, SAMPLE, testCard, toCard } from "./card.ts";
import { gotBingo, WINS, type Pattern } from "./wins.ts";

const MARKS = [0, "X"] as const;
const SCATTERED: Pattern = [
  [0, 1],
  [1, 4],
  [3, 0],
];

interface Showing {
  card: Card;
  /** What the getters say. It differs from `card` only if one of them is wrong. */
  throughGetters: Card;
  output: string;
  total: unknown;
  call: Moment;
}

/** Marks that the student's own gotBingo calls a win, and marks that it does not. */
export function ownRules(context: Context): { won: Pattern; lost: Pattern; isConstant?: boolean } {
  const card = testCard(context);
  const candidates = [...WINS, ALL_CELLS, ...NEAR_MISSES, []];
  const usual = { won: WINS[0], lost: SCATTERED };
  const own = attempt(() => ({
    won: candidates.find((marks) => gotBingo(card, marks)),
    lost: [SCATTERED, ...candidates.toReversed()].find((marks) => !gotBingo(card, marks)),
  }));
  const { won, lost } = own ?? usual;
  return won && lost ? { won, lost } : { ...usual, isConstant: true };
}

/** Calls determineWinner on a card with each of the given marks, in one run of the program. */
export function showResults(context: Context, patterns: readonly Pattern[]): Showing[] {
  const { isConstant } = context.once(ownRules);
  const gameCard = testCard(context);
  const bingo = bingoClass(context);
  return patterns.map((marks) => {
    const card = withZeros(SAMPLE, marks);
    given(() => drawCard(card));
    const throughGetters = toCard(gameCard.fill(card).callEach(GET_ALL));
    if (isConstant) gameCard.handle.replace("gotBingo", () => marks === WINS[0]);
    bingo.set("gameCard", gameCard.handle);
    bingo.call("determineWinner");
    const [output, call] = [context.program.takeOutput(), lastCall()];
    return { card, throughGetters, output, call, total: bingo.get("totalGamesWon") };
  });
}

export function expectCardPrinted(context: Context): void {
  for (const marks of [[], SCATTERED, WINS[1]]) {
    const [{ card, throughGetters, output }] = showResults(context, [marks]);
    const lines = printedLines(output);
    if (findCard(lines, card, MARKS) ?? findCard(lines, throughGetters, MARKS)) continue;

    const shown = findAnyCard(lines)?.card.flat() ?? [];
    const misplaced = shown.filter((number, index) => number !== card.flat()[index]);
    let mistake;
    if (findCard(lines, transposed(card), MARKS)) mistake = "card-transposed";
    else if (misplaced.length === 1 && card.flat().includes(misplaced[0])) mistake = "wrong-field";
    fail("Looked for these five rows, each on its own line.", mistake);
  }
}

/** A header may be just the word BINGO, so the result is read from what follows the card. */
export function linesAfterCard(output: string, card?: Card): string[] {
  const lines = printedLines(output);
  const span = (card && findCard(lines, card, MARKS)) ?? findAnyCard(lines);
  return lines.slice(span?.end ?? 0);
}

function lettersOf(lines: string[]): string {
  return lines.map((line) => line.toLowerCase().replace(/[^a-z]/g, "")).join(" ");
}

/** The letters of what is said of one card and not of the other: after the card, and anywhere. */
function saidOf(own: Showing, other: Showing): { after: string; anywhere: string } {
  const onlyOwn = (lines: string[], others: string[]): string => {
    const left = lines.map(wordingOf);
    for (const line of others.map(wordingOf))
      if (left.includes(line)) left.splice(left.indexOf(line), 1);
    return lettersOf(left);
  };
  return {
    after: onlyOwn(linesAfterCard(own.output, own.card), linesAfterCard(other.output, other.card)),
    anywhere: onlyOwn(printedLines(own.output), printedLines(other.output)),
  };
}

function failToSay(words: string, { call }: Showing, mistake?: string): never {
  recall(call);
  fail(`Looked for "${words}" after this card, and no other result.`, mistake);
}

export function expectWinAnnounced(context: Context): void {
  const { won, lost } = context.once(ownRules);
  const [loss, win] = showResults(context, [lost, won]);
  const after = lettersOf(linesAfterCard(win.output, win.card));
  const said = saidOf(win, loss).after;
  if (said.includes("bingo") && !said.includes("nobingo")) return;
  // If both cards get BINGO!, it is the losing one that shows the slip.
  if (after.includes("bingo") && !after.includes("nobingo")) failToSay("No BINGO", loss);
  failToSay("BINGO!", win);
}

export function expectLossAnnounced(context: Context): void {
  const { won, lost } = context.once(ownRules);
  const [win, loss] = showResults(context, [won, lost]);
  const [ofWin, ofLoss] = [saidOf(win, loss), saidOf(loss, win)];
  // Results that come before the card have been charged already.
  const comesFirst = ofWin.anywhere.includes("bingo") && !ofWin.after.includes("bingo");
  if ((comesFirst ? ofLoss.anywhere : ofLoss.after).includes("nobingo")) return;
  if (lettersOf(linesAfterCard(loss.output, loss.card)).includes("nobingo"))
    failToSay("BINGO!", win);
  const isSilent =
    ofLoss.anywhere.replaceAll("x", "").trim() === "" && /(?<!no)bingo/.test(ofWin.anywhere);
  failToSay("No BINGO", loss, isSilent ? "no-losing-message" : undefined);
}

export function expectTotal(context: Context): void {
  const { won, lost } = context.once(ownRules);
  expectEqual("totalGamesWon at the start", bingoClass(context).get("totalGamesWon"), 0);

  const totals = showResults(context, [lost, won, lost, won]).map(({ total }) => total);
  const staysLow = totals[3] === 0 || (totals[3] === 1 && totals[0] === 0);
  const what = "totalGamesWon after a loss, a win, a loss and this win";
  expectEqual(what, totals, [0, 1, 1, 2], staysLow ? "total-not-counted" : undefined);
}
