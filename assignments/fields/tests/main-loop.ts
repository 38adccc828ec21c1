import { cellsIn, findAnyCard, findCard, printedLines, type Card } from "@bingo-kit/core";
import {
  allowingExit,
  attempt,
  fail,
  given,
  Handle,
  lastCall,
  recall,
  show,
  type Context,
  type Moment,
} from "@bingo-kit/grader/checks";
import { BallWatcher } from "./ball-watcher.ts";
import { bingoClass, GET_ALL, newCard, SAMPLE, toCard } from "./card.ts";
import { linesAfterCard, ownRules, showResults } from "./results.ts";

/** Few games are won, so the total is set by hand, to a number that no card or prompt holds. */
const FORCED_TOTAL = 137;
const ANSWERS = ["1", "1", "1", "2"];

interface Run {
  /** One for each time that main asked: what it had printed since, and the card that it held. */
  games: { output: string; card?: Card }[];
  ending: string;
  total: unknown;
  call: Moment;
}

function runMain(context: Context, answers = ANSWERS): Run {
  const { program } = context;
  program.restart();
  const bingo = bingoClass(context);
  const games: Run["games"] = [];
  program.provideInput(() => {
    const held = bingo.get("gameCard");
    const card = held instanceof Handle ? toCard(held.callEach(GET_ALL)) : undefined;
    if (games.push({ output: program.takeOutput(), card }) === 1)
      bingo.set("totalGamesWon", FORCED_TOTAL);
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

export function diagnoseMain(context: Context): string | undefined {
  let error = "";
  try {
    runMain(context);
  } catch (thrown) {
    error = String(thrown);
  }
  const lacksCard = /of undefined/.test(error) && bingoClass(context).get("gameCard") === undefined;
  return lacksCard ? "no-card-yet" : undefined;
}

/** What the student's other methods do, so that main is not blamed for it. */
function ownMethods(context: Context): { showsCard: boolean; marks: boolean; cardsVary: boolean } {
  const shown = attempt(() => showResults(context, [[]]));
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
}

export function expectTotalShown(context: Context): void {
  const { games, ending, total, call } = context.once(runMain);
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
  return showResults(context, [lost, won]).some(({ total }) => Number(total) < FORCED_TOTAL);
}
