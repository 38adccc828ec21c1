import {
  ALL_CELLS,
  cellsIn,
  drawCard,
  findAnyCard,
  findCard,
  printedLines,
  quoteOutput,
  withZeros,
  type Card,
} from "@bingo-kit/core";
import {
  allowingExit,
  attempt,
  fail,
  Handle,
  show,
  showing,
  type Context,
} from "@bingo-kit/grader/checks";
import { BallWatcher } from "./ball-watcher.ts";
import { bingoClass, GET_ALL, newCard, SAMPLE, testCard, toCard } from "./card.ts";
import { linesAfterCard, showResults } from "./results.ts";

/** Few games are won, so the total is set by hand, to a number that no card or prompt holds. */
const FORCED_TOTAL = 137;
const SITUATION = `The check set totalGamesWon to ${FORCED_TOTAL} at the first question.`;
const GAMES = 4;
const ANSWERS = ["1", "1", "1", "2"];

interface Run {
  /** One for each time that main asked: what it had printed since, and the card that it held. */
  games: { output: string; card?: Card }[];
  ending: string;
  total: unknown;
}

function runMain(context: Context, answers: string[]): Run {
  const { program } = context;
  const bingo = bingoClass(context);
  const games: Run["games"] = [];
  program.provideInput(() => {
    const card = bingo.get("gameCard");
    games.push({
      output: program.takeOutput(),
      card: card instanceof Handle ? toCard(card.callEach(GET_ALL)) : undefined,
    });
    if (games.length === 1) bingo.set("totalGamesWon", FORCED_TOTAL);
    return answers.at(games.length - 1);
  });

  showing(
    () => `answers typed: ${answers.join(", ")}`,
    () => allowingExit(() => bingo.call("main")),
  );
  return { games, ending: program.takeOutput(), total: bingo.get("totalGamesWon") };
}

function sharedRun(context: Context): Run {
  return runMain(context, ANSWERS);
}

function transcript({ games, ending }: Run): string {
  const all = [...games.map(({ output }) => output), ending].join("");
  const showsTotal = all.includes(String(FORCED_TOTAL));
  return quoteOutput(all) + (showsTotal ? `\n${SITUATION}` : "");
}

export function expectAsking(context: Context): void {
  for (const answers of [["2"], ANSWERS]) {
    context.program.restart();
    const run = runMain(context, answers);
    if (run.games.length === answers.length) continue;
    const asked =
      run.games.length > answers.length
        ? "it asked again after the 2"
        : `it asked ${run.games.length}`;
    fail(
      `answers typed: ${answers.join(", ")}\nexpected main to ask ${answers.length} time(s), but ${asked}\n${transcript(run)}`,
    );
  }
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
  const [usual, own] = [context.once(sharedRun), context.once(ownMethods)];
  // Answers that are the wrong way round have been charged already.
  const run = usual.games.length === 1 ? runMain(context, ["2", "2", "2", "1"]) : usual;
  const cards = run.games.slice(0, GAMES).flatMap(({ output, card }) => {
    const lines = printedLines(output);
    const isShown = !own.showsCard || (card && findCard(lines, card, [0, "X"]));
    const shown = isShown ? card : findAnyCard(lines)?.card;
    return shown ? [shown] : [];
  });
  if (cards.length < GAMES)
    fail(
      `answers typed: ${ANSWERS.join(", ")}\nLooked for a card before each of ${GAMES} questions.\n${transcript(run)}`,
    );

  const repeatsLast = (card: Card, index: number): boolean => {
    const last = cards[index].flat();
    return card.flat().every((number, cell) => number === 0 || number === last[cell]);
  };
  if (own.cardsVary && cards.slice(1).every(repeatsLast)) {
    fail(
      `game 1:\n${drawCard(cards[0])}\ngame 2:\n${drawCard(cards[1])}\nexpected new numbers in each game`,
      { mistake: "card-reused" },
    );
  }
  // A right game marks nothing about once in 25,000, so not every card has to show marks.
  if (own.marks && cards.filter((card) => card.flat().includes(0)).length < 2) {
    fail(`expected each card to be shown after playGame has marked it\n${transcript(run)}`);
  }
}

export function expectTotalShown(context: Context): void {
  const run = context.once(sharedRun);
  const { games, ending, total } = run;
  if (games.length === 0) fail(`expected main to ask whether to play again\n${transcript(run)}`);
  if (total !== undefined && Number(total) < FORCED_TOTAL && !lowersTotal(context)) {
    fail(`${SITUATION}\nexpected at least that at the end, got ${show(total)}`, {
      mistake: "total-not-counted",
    });
  }

  const last = games[games.length - 1].output;
  const lines = [...linesAfterCard(last), ...printedLines(ending)];
  if (!lines.flatMap(cellsIn).includes(Number(total))) {
    fail(
      `${SITUATION}\nLooked for the total, ${show(total)}, after the last verdict.\n${quoteOutput(last + ending)}`,
    );
  }
}

/** Whether it is determineWinner that sets the total back, which is task 4's mistake. */
function lowersTotal(context: Context): boolean {
  const card = testCard(context);
  const bingo = bingoClass(context);
  return [SAMPLE, withZeros(SAMPLE, ALL_CELLS)].some((numbers) => {
    bingo.set("gameCard", card.fill(numbers));
    bingo.set("totalGamesWon", FORCED_TOTAL);
    bingo.call("determineWinner");
    return Number(bingo.get("totalGamesWon")) < FORCED_TOTAL;
  });
}
