import { cellsIn, findAnyCard, findCard, printedLines, type Card } from "@bingo-kit/core";
import {
  allowingExit,
  attempt,
  fail,
  given,
  Handle,
  lastCall,
  passes,
  recall,
  show,
  type Context,
  type CaseRecord,
} from "@bingo-kit/grader/checks";
import { BallWatcher } from "./ball-watcher.ts";
import { bingoClass, newCard, toCard } from "./card.ts";
import { GET_ALL } from "./names.ts";
import { expectTotal, linesAfterCard, ownRules, showResults } from "./results.ts";
import { isWin, SAMPLE } from "./rules.ts";
import { answersFor } from "./wins.ts";

/** Few games are won, so the total is set by hand, to a number that no card or prompt holds. */
const FORCED_TOTAL = 137;
const ANSWERS = ["1", "1", "1", "2"];

interface Run {
  /** One for each time that main asked: what it had printed since, and the card that it held. */
  games: { output: string; card?: Card }[];
  ending: string;
  total: unknown;
  call: CaseRecord;
}

/** With `isLucky`, each game's random values begin with a long run of zeros, which wins for most programs. */
function runMain(context: Context, answers = ANSWERS, isLucky = false): Run {
  const { program } = context;
  program.restart();
  const bringLuck = (): void => program.seed(context.seed, new Array<number>(100).fill(0));
  const bingo = bingoClass(context);
  const games: Run["games"] = [];
  program.provideInput(() => {
    const held = bingo.get("gameCard");
    const card = held instanceof Handle ? toCard(held.callEach(GET_ALL)) : undefined;
    if (games.push({ output: program.takeOutput(), card }) === 1)
      bingo.set("totalGamesWon", FORCED_TOTAL);
    if (isLucky) bringLuck();
    return answers.at(games.length - 1);
  });
  given(
    () =>
      `answers typed: ${answers.join(", ")}\ntotalGamesWon is set to ${FORCED_TOTAL} at the first question`,
  );
  allowingExit(() => bingo.call("main"));
  return {
    games,
    ending: program.takeOutput(),
    call: lastCall(),
    total: bingo.get("totalGamesWon"),
  };
}

export function expectAsking(context: Context): void {
  for (const answers of [["2"], ANSWERS]) {
    const { length } = runMain(context, answers).games;
    const asked = length > answers.length ? "it asked again after the 2" : `it asked ${length}`;
    if (length !== answers.length)
      fail(`expected main to ask ${answers.length} time(s), but ${asked}`);
  }
}

/** Whether main crashes with no card in place, and works once one is put there for it. */
export function diagnoseMain(context: Context): string | undefined {
  const run = (): boolean => passes(() => allowingExit(() => bingoClass(context).call("main")));
  context.program.provideInput("2");
  if (run() || bingoClass(context).get("gameCard") !== undefined) return undefined;
  bingoClass(context).set("gameCard", newCard(context));
  return run() ? "no-card-yet" : undefined;
}

/** What the student's other methods do, so that main is not blamed for it. */
function ownMethods(context: Context): { showsCard: boolean; marks: boolean; cardsVary: boolean } {
  const shown = attempt(() => showResults(context, [SAMPLE]));
  const played = attempt(() => new BallWatcher(context).replay(0, SAMPLE, []));
  const numbers = (): string => newCard(context).callEach(GET_ALL).join();
  return {
    showsCard: shown === undefined || findAnyCard(printedLines(shown[0].output)) !== undefined,
    marks: played === undefined || played.after.flat().includes(0),
    cardsVary: numbers() !== numbers(),
  };
}

export function expectNewGames(context: Context): void {
  const [usual, own] = [context.once(runMain), context.once(ownMethods)];
  const [once, twice] = context.probe(cardsAfterGames) ?? [];
  // Answers that are the wrong way round have been charged already.
  const run = usual.games.length === 1 ? runMain(context, ["2", "2", "2", "1"]) : usual;
  recall(run.call);
  const cards = run.games.slice(0, ANSWERS.length).flatMap(({ output, card }) => {
    const lines = printedLines(output);
    const isShown = !own.showsCard || (card && findCard(lines, card, [0, "X"]));
    const shown = isShown ? card : findAnyCard(lines)?.card;
    return shown ? [shown.flat()] : [];
  });
  if (cards.length < ANSWERS.length)
    fail(`Looked for a card before each of ${ANSWERS.length} questions.`);

  const repeatsLast = (card: number[], last: number): boolean =>
    card.every((number, cell) => number === 0 || number === cards[last][cell]);
  if (own.cardsVary && cards.slice(1).every(repeatsLast))
    fail("expected new numbers in each game", "card-reused");
  // A right game marks nothing about once in 25,000, so not every card has to show marks.
  if (own.marks && cards.filter((card) => card.includes(0)).length < 2) {
    fail("expected each card to be shown after playGame has marked it");
  }
  if (once !== twice && cards[0].join() === twice)
    fail("expected one game on each card, but this one has been played twice");
}

/** A new card after one game and after two, on the random values that main starts with. */
function cardsAfterGames(context: Context): string[] {
  const [bingo, card] = [bingoClass(context), newCard(context)];
  bingo.set("gameCard", card);
  return [1, 2].map(() => {
    bingo.call("playGame");
    return card.callEach(GET_ALL).join();
  });
}

export function expectTotalShown(context: Context): void {
  expectTotalIn(context, context.once(runMain));
  const lucky = runMain(context, ANSWERS, true);
  expectTotalIn(context, lucky);
  if (!passes(() => [expectTotal, expectNewGames].map(context.once))) return;
  const cards = lucky.games.slice(1).flatMap(({ card }) => (card ? [card] : []));
  const most =
    FORCED_TOTAL + cards.filter((card) => isWin(card) || answersFor(context, [card])[0]).length;
  recall(lucky.call);
  if (Number(lucky.total) > most)
    fail(`expected one more for each win, which makes ${most}, got ${show(lucky.total)}`);
}

function expectTotalIn(context: Context, { games, ending, total, call }: Run): void {
  const isLowered = Number(total) < FORCED_TOTAL && !context.once(lowersTotal);
  recall(call);
  if (games.length === 0) fail("expected main to ask whether to play again");
  if (isLowered)
    fail(`expected at least that total at the end, got ${show(total)}`, "total-not-counted");
  const lines = [...linesAfterCard(games[games.length - 1].output), ...printedLines(ending)];
  if (lines.flatMap(cellsIn).includes(Number(total))) return;
  fail(`Looked for the total, ${show(total)}, after the last game's result.`);
}

/** Whether it is determineWinner that sets the total back, which is task 4's mistake. */
function lowersTotal(context: Context): boolean {
  const { won, lost } = context.once(ownRules);
  bingoClass(context).set("totalGamesWon", FORCED_TOTAL);
  return showResults(context, [lost[0], won[0]]).some(({ total }) => Number(total) < FORCED_TOTAL);
}
