// Task 5: main.
import { cellsIn, findAnyCard, findCard, printedLines, type Card } from "@bingo-kit/core";
import {
  allowingExit,
  fail,
  given,
  Handle,
  lastCall,
  recall,
  show,
  type CaseRecord,
  type Context,
} from "@bingo-kit/grader/checks";
import { bingoClass, numbersOn } from "./program.ts";
import { isWin, PRINTED_MARKS, PRINTING } from "./rules.ts";

/** What had happened by the time that main asked its question. */
interface Game {
  /** What was in Bingo.gameCard. */
  gameCard: unknown;
  /** The card that was printed last since the question before, and the lines after it. */
  printed?: Card;
  linesAfter: string[];
}

interface Run {
  games: Game[];
  /** What was printed after the last question. */
  ending: string[];
  total: unknown;
  call: CaseRecord;
}

const FOUR_GAMES = [1, 1, 1, 2];
/** Few games are won, so the total is set by hand, to a number that no card or prompt holds. */
const FORCED_TOTAL = 137;
/**
 * Zeros make nextInt give 0. In most programs every B field then holds 1 and every ball is 1, so
 * column B is marked, and the game is won.
 */
const WINNING_VALUES = new Array<number>(100).fill(0);

/** What the check can rig in a run, and how a failure tells of it. */
const RIGGING = {
  nothing: "",
  "the total": `\ntotalGamesWon is set to ${FORCED_TOTAL} at the first question`,
  "the total and the wins": `\ntotalGamesWon is set to ${FORCED_TOTAL} at the first question, and the later cards and balls are rigged, to make wins likely`,
};
type Rigged = keyof typeof RIGGING;

/** "It asks whether to play again. The answer 1 means yes, and 2 means no. It asks nothing else." */
export function expectAsking(context: Context): void {
  // A failure is shown from a run with nothing rigged, as only that can be replayed as it was.
  if (context.once(runMain).games.length !== FOUR_GAMES.length)
    expectQuestions(runMain(context, FOUR_GAMES, "nothing"), FOUR_GAMES.length);
  expectQuestions(context.once(runMain), FOUR_GAMES.length);
  expectQuestions(runMain(context, [2], "nothing"), 1);
}

function expectQuestions({ games, call }: Run, expected: number): void {
  recall(call);
  if (games.length === 0) fail("main ended without asking anything with readInt.");
  if (games.length < expected) fail(`main ended after answer ${games.length}, which was a 1.`);
  if (games.length > expected) fail("main asked again after the answer 2.");
}

/** "It puts a new BingoCard in Bingo.gameCard, calls playGame once, and then determineWinner." */
export function expectNewGames(context: Context): void {
  let run = context.once(runMain);
  // The check above charges for answers that are the wrong way round.
  if (run.games.length === 1) run = runMain(context, [2, 2, 2, 1]);
  recall(run.call);
  if (run.games.length < FOUR_GAMES.length)
    fail(`The check needs ${FOUR_GAMES.length} games, but main asked ${run.games.length} time(s).`);

  const cards = run.games.map(({ printed }, index) => {
    if (printed) return printed.flat();
    fail(`Found no card before question ${index + 1}.\nThe handout says: ${PRINTING.card}`);
  });
  for (let game = 1; game < cards.length; game++) {
    const isSameObject = run.games[game].gameCard === run.games[game - 1].gameCard;
    const hasOldNumbers = cards[game].every((number, at) =>
      [0, cards[game - 1][at]].includes(number),
    );
    if (isSameObject && hasOldNumbers)
      fail(`Game ${game + 1} was played on the card of game ${game}.`, "card-reused");
  }
  // A right game marks nothing about once in 25,000, so not every card has to show marks.
  const unmarked = cards.filter((card) => !card.includes(0)).length;
  if (unmarked > cards.length / 2)
    fail(
      `In ${unmarked} of ${cards.length} games, the last card printed had no marks. It must be printed after playGame.`,
    );

  const calls = context.probe(callsOfPlayGame) ?? 0;
  if (calls > 1)
    fail(`playGame was called ${calls} times before the first question. Expected once.`);
}

/** "It shows Bingo.totalGamesWon, which it leaves to determineWinner to change from game to game." */
export function expectTotalShown(context: Context): void {
  for (const { games, ending, total, call } of [
    context.once(runMain),
    context.once(runRiggedMain),
  ]) {
    recall(call);
    const lastGame = games.at(-1);
    if (!lastGame) fail("main ended without asking anything with readInt.");

    const ended = `totalGamesWon ended at ${show(total)}`;
    if (Number(total) < FORCED_TOTAL)
      fail(`${ended}, but it must never go down.`, "total-not-counted");
    const wins = games.slice(1).filter(({ printed }) => !printed || isWin(printed)).length;
    if (Number(total) > FORCED_TOTAL + wins)
      fail(
        `The check set the total to ${FORCED_TOTAL}, and no more than ${wins} of the later games were won, but ${ended}.\nDoes anything add to it besides one call of determineWinner in each game?`,
      );

    const numbers = [...lastGame.linesAfter, ...ending].flatMap(cellsIn);
    if (!numbers.includes(Number(total)))
      fail(
        `${ended}, which is not printed after the last card.\nThe handout says: ${PRINTING.total}`,
      );
  }
}

function runMain(context: Context, answers = FOUR_GAMES, rigged: Rigged = "the total"): Run {
  const { program } = context;
  program.restart();
  const bingo = bingoClass(context);
  const games: Game[] = [];
  program.provideInput(() => {
    games.push(readGame(bingo.get("gameCard"), printedLines(program.takeOutput())));
    if (games.length === 1 && rigged !== "nothing") bingo.set("totalGamesWon", FORCED_TOTAL);
    if (rigged === "the total and the wins") program.seed(context.seed, WINNING_VALUES);
    return answers.at(games.length - 1)?.toString();
  });
  given(() => `answers typed: ${answers.join(", ")}${RIGGING[rigged]}`);
  allowingExit(() => bingo.call("main"));
  const ending = printedLines(program.takeOutput());
  return { games, ending, call: lastCall(), total: bingo.get("totalGamesWon") };
}

function runRiggedMain(context: Context): Run {
  return runMain(context, FOUR_GAMES, "the total and the wins");
}

/** Other lines can look like a card's rows, so Bingo.gameCard itself is looked for first. */
function readGame(gameCard: unknown, lines: string[]): Game {
  const held = gameCard instanceof Handle ? numbersOn(gameCard) : undefined;
  const place = held && findCard(lines, held, PRINTED_MARKS);
  if (place) return { gameCard, printed: held, linesAfter: lines.slice(place.end) };
  const other = findAnyCard(lines);
  return { gameCard, printed: other?.card, linesAfter: lines.slice(other?.end ?? 0) };
}

/** Counts them until the first question, at which the input ends. */
function callsOfPlayGame(context: Context): number {
  let calls = 0;
  const bingo = bingoClass(context);
  bingo.stage("playGame", () => calls++);
  allowingExit(() => bingo.call("main"));
  return calls;
}
