import {
  ALL_CELLS,
  CROWDED_MISSES,
  drawCard,
  findAnyCard,
  findCard,
  printedLines,
  transposed,
  withZeros,
  wordingOf,
  type Card,
} from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  expectGames,
  fail,
  given,
  lastCall,
  recall,
  type Context,
  type Handle,
  type CaseRecord,
} from "@bingo-kit/grader/checks";
import { bingoClass, mixedUpFields, testCard, toCard } from "./card.ts";
import { GET_ALL } from "./names.ts";
import { cardSource, COLUMNS, isWin, SAMPLE, WINS, type Pattern } from "./rules.ts";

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
  call: CaseRecord;
}

/** Cards that the student's own gotBingo calls wins, and cards that it does not. */
export function ownRules(context: Context): { won: Card[]; lost: Card[]; isConstant: boolean } {
  const marks: Pattern[] = [
    SCATTERED,
    ...WINS,
    [...WINS[0], ...WINS[WINS.length - 1]],
    ALL_CELLS,
    CROWDED_MISSES[0],
    WINS[0].slice(1),
    [],
  ];
  const cards = marks.map((cells) => withZeros(SAMPLE, cells));
  const answers = attempt(() =>
    cards.map((card) => Boolean(testCard(context).answersFor([card])[0])),
  );
  const isConstant = new Set(answers).size === 1;
  const own = answers && !isConstant ? answers : cards.map(isWin);
  const [won, lost] = [true, false].map((answer) => {
    const all = cards.filter((_, at) => own[at] === answer);
    // Where gotBingo is wrong, determineWinner may follow it or the rules.
    const agreed = all.filter((card) => isWin(card) === answer);
    return agreed.length > 0 ? agreed : all;
  });
  return { won, lost, isConstant };
}

/** Calls determineWinner on each of the cards, in one run of the program. */
export function showResults(context: Context, cards: readonly Card[]): Showing[] {
  const [{ isConstant }, mixedUp] = [context.once(ownRules), context.once(mixedUpFields)];
  // A card that comes twice is one object.
  const handles = new Map<Card, Handle>();
  const bingo = bingoClass(context);
  return cards.map((card) => {
    given(() => drawCard(card));
    const handle = handles.get(card) ?? testCard(context).fill(card);
    handles.set(card, handle);
    const throughGetters = mixedUp.length > 0 ? toCard(handle.callEach(GET_ALL)) : card;
    if (isConstant) handle.replace("gotBingo", () => isWin(card));
    bingo.set("gameCard", handle);
    bingo.call("determineWinner");
    const [output, call] = [context.program.takeOutput(), lastCall()];
    return { card, throughGetters, output, call, total: bingo.get("totalGamesWon") };
  });
}

/** A loss, every win, and the other losses. */
function sharedShowings(context: Context): { wins: Showing[]; losses: Showing[] } {
  const { won, lost } = context.once(ownRules);
  const all = showResults(context, [lost[0], ...won, ...lost.slice(1)]);
  return {
    wins: all.filter(({ card }) => won.includes(card)),
    losses: all.filter(({ card }) => lost.includes(card)),
  };
}

export function expectCardPrinted(context: Context): void {
  const nextCard = cardSource(context.seed);
  // Each column has a number that ends in 0, which must not pass for a mark.
  const round = SAMPLE.map(() =>
    COLUMNS.map((numbers) => numbers.find((number) => number % 10 === 0) ?? numbers[0]),
  );
  const halves = [0, 1].map((half) =>
    withZeros(
      nextCard(),
      ALL_CELLS.filter((_, at) => at % 2 === half),
    ),
  );
  for (const planned of [SAMPLE, withZeros(SAMPLE, SCATTERED), ...halves, round]) {
    const [{ card, throughGetters, output }] = showResults(context, [planned]);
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
  const { wins, losses } = context.once(sharedShowings);
  for (const win of wins) expectWinBeside(win, losses[0]);
}

function expectWinBeside(win: Showing, loss: Showing): void {
  const after = lettersOf(linesAfterCard(win.output, win.card));
  const said = saidOf(win, loss).after;
  if (said.includes("bingo") && !said.includes("nobingo")) return;
  // If both cards get BINGO!, it is the losing one that shows the slip.
  if (after.includes("bingo") && !after.includes("nobingo")) failToSay("No BINGO", loss);
  failToSay("BINGO!", win);
}

export function expectLossAnnounced(context: Context): void {
  const { wins, losses } = context.once(sharedShowings);
  for (const loss of losses) expectLossBeside(loss, wins[0]);
}

function expectLossBeside(loss: Showing, win: Showing): void {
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

  const steps = [lost[0], won[0], lost[0], won[0], ...won, ...lost];
  expectGames(context, [{ steps }], (game) => {
    const totals = showResults(context, game.steps).map(({ total }) => total);
    const results = game.steps.map((card) => (won.includes(card) ? "a win" : "a loss"));
    const expected = results.map(
      (_, at) => results.slice(0, at + 1).filter((one) => one === "a win").length,
    );
    const wrong = totals.findIndex((total, at) => total !== expected[at]);
    if (wrong < 0) return;
    const mistake = Number(totals[wrong]) < expected[wrong] ? "total-not-counted" : undefined;
    expectEqual(
      `totalGamesWon after ${results.slice(0, wrong + 1).join(", ")}`,
      totals[wrong],
      expected[wrong],
      mistake,
    );
  });
}
