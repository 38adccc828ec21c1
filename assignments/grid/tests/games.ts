// Plays the games that task 4 is judged on.
import { ALL_CELLS, covers, CROWDED_MISSES, drawCard, range } from "@bingo-kit/core";
import { seededRandom, shuffled, without, type Card, type Cell } from "@bingo-kit/core";
import { fail, given, lastCall, show } from "@bingo-kit/grader/checks";
import type { CaseRecord, Context } from "@bingo-kit/grader/checks";
import { bingo, isNumberList, ownMark, readCard } from "./program.ts";
import { BALLS, COLUMNS, PATTERNS, SAMPLE } from "./rules.ts";

const ORDINARY_GAMES = 14;
/** How often the same random value comes in a row, for a program that draws again after a repeat. */
const REPEATS = 30;

export interface Game {
  /** The card that playGame was given, and what it had become afterwards. */
  card: Card;
  after: unknown;
  picks: number[];
  output: string;
  call: CaseRecord;
}

/** From here on, Math.random gives the same values for the same number. See `valueFor` on `balls`. */
export function seedGame(context: Context, number: number, balls: number[] = []): void {
  context.program.seed(context.seed * 100_000 + number, balls.map(valueFor));
}

/**
 * The random value from which the usual formula makes this ball. It steers most programs into a
 * chosen game. Any other program just plays another game, which is judged in the same way.
 */
function valueFor(ball: number): number {
  return (ball - 0.5) / BALLS.length;
}

/** Calls playGame on the program as it stands. */
export function play(context: Context, card: Card): Game {
  const mark = ownMark(context);
  given(() => drawCard(card));
  const stored = context.program.store(card);
  const picks = bingo(context).call("playGame", stored);
  const output = context.program.takeOutput();
  const call = lastCall();
  if (!isNumberList(picks))
    fail(`expected playGame to return its picks as an array of numbers, got ${show(picks)}`);
  return { card, after: readCard(stored, mark), picks, output, call };
}

/** Plays on a fresh program, so that nothing is left over from another game. */
export function playAfresh(context: Context, number: number, card: Card, balls?: number[]): Game {
  context.program.restart();
  seedGame(context, number, balls);
  return play(context, card);
}

/** Games that are left to chance. Each card has the numbers that no game has marked so far. */
export function ordinaryGames(context: Context): Game[] {
  const random = seededRandom(context.seed);
  const marked: number[] = [];
  return range(0, ORDINARY_GAMES - 1).map((number) => {
    const card = number === 0 ? SAMPLE : deal([...marked, ...shuffled(BALLS, random)]);
    const game = playAfresh(context, number, card);
    marked.push(...card.flat().filter((ball) => game.picks.includes(ball)));
    return game;
  });
}

/** The ordinary games, and the extremes that the handout allows. */
export function allGames(context: Context): Game[] {
  const ordinary = context.once(ordinaryGames);
  const longest = context.once(longestGame);
  // A game's balls come again with its number, so a card can be dealt to suit them.
  const endingOnEachLine = PATTERNS.map((cells, index) => {
    const number = index % ordinary.length;
    return playAfresh(context, number, deal(ordinary[number].picks, cells));
  });
  const long = playAfresh(context, 0, deal(ordinary[0].picks));
  const longer = playAfresh(context, 0, deal(long.picks));
  const withRepeatedValues = [BALLS[0], BALLS.length].map((ball) => {
    const card = deal([ball]);
    const balls = [...new Array<number>(REPEATS).fill(ball), ...numbersIn(card, PATTERNS[0])];
    return playAfresh(context, 0, card, balls);
  });
  return [...ordinary, ...endingOnEachLine, long, longer, ...withRepeatedValues, longest];
}

export function longestGame(context: Context): Game {
  return playAfresh(context, 0, SAMPLE, ballsOfLongestGame(context));
}

/** All the balls, ending with five that every line of the sample card needs one of. */
export function ballsOfLongestGame({ seed }: Context): number[] {
  const last = numbersIn(SAMPLE, without(ALL_CELLS, CROWDED_MISSES[0]));
  const others = BALLS.filter((ball) => !last.includes(ball));
  return [...shuffled(others, seededRandom(seed)), ...last];
}

export function numbersIn(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

/** If the balls begin with `first`: a card with the earliest in `cells`, and the latest elsewhere. */
function deal(first: number[], cells: readonly Cell[] = []): Card {
  const balls = [...new Set([...first, ...BALLS])];
  const columns = COLUMNS.map((numbers) => balls.filter((ball) => numbers.includes(ball)));
  const take = (row: number, column: number): number =>
    columns[column].splice(covers(cells, [[row, column]]) ? 0 : -1, 1)[0];
  return SAMPLE.map((numbers, row) => numbers.map((_, column) => take(row, column)));
}
