// Plays games with the student's playGame, for the checks of tasks 4 and 5.
import { covers, drawCard, seededRandom, shuffled, type Card, type Cell } from "@bingo-kit/core";
import {
  attempt,
  fail,
  given,
  lastCall,
  passes,
  recall,
  show,
  type Advice,
  type Context,
  type CaseRecord,
} from "@bingo-kit/grader/checks";
import { bingo, FULL_CARD, isNumberList, ownMark, readCard } from "./program.ts";
import { BALLS, COLUMNS, NO_WIN, PATTERNS, SAMPLE, winsOn } from "./rules.ts";
import { answersFor, expectCardKept } from "./wins.ts";

const FEWEST_GAMES = 8;
const MOST_GAMES = 30;
/** About one fair game in five is this short. */
export const SHORT_GAME = 0.47 * BALLS.length;
const PICKS_GUESSED = 20;

export interface Game {
  card: Card;
  picks: number[];
  after: unknown;
  output: string;
  call: CaseRecord;
}

export function gameSeed({ seed }: Context, index: number): number {
  return seed * 100_000 + index;
}

/** The random value from which the usual formula makes this ball. Nothing rests on its doing so. */
export function valueFor(ball: number): number {
  return (ball - 0.5) / BALLS.length;
}

/** Whether no game can be judged with the student's checkForWin, although it gives answers. */
export function spoilsGames(context: Context): boolean {
  const keepsCard = passes(() => attempt(() => context.once(expectCardKept)));
  const [unmarked, full] = answersFor(context, [SAMPLE, FULL_CARD]);
  if (unmarked === full || !keepsCard) return true;
  return unmarked !== NO_WIN && !passes(() => play(context, SAMPLE));
}

/** Each game is played in a program of its own, so that what one leaves behind spoils no other. */
export function startGame(context: Context, index: number, firstValues: number[] = []): void {
  context.program.restart();
  const [needsStandIn, mark] = [context.probe(spoilsGames), ownMark(context)];
  const byRules = (card: Card): number =>
    winsOn(card.map((row) => row.map((cell) => (cell === mark ? 0 : cell)))).at(0) ?? NO_WIN;
  context.program.seed(gameSeed(context, index), firstValues);
  if (needsStandIn) bingo(context).replace("checkForWin", byRules);
}

export function play(context: Context, card: Card): Game {
  const mark = ownMark(context);
  given(() => drawCard(card));
  const stored = context.program.store(card);
  const picks = bingo(context).call("playGame", stored);
  const [output, call] = [context.program.takeOutput(), lastCall()];
  if (!isNumberList(picks))
    fail(`expected playGame to return its picks as an array of numbers, got ${show(picks)}`);
  return { card, picks, output, call, after: readCard(stored, mark) };
}

export function playAfresh(context: Context, index: number, card: Card, values?: number[]): Game {
  startGame(context, index, values);
  return play(context, card);
}

/** Fails with this game's card, picks and output. */
export function failGame({ picks, call }: Game, message: string, advice?: Advice): never {
  recall(call);
  fail(`playGame returned ${picks.join(" ")}\n${message}`, advice);
}

/** The share of picks that come after the same ball as last time, or take the same step as the last pick. */
export function predictableShare(games: Game[]): number {
  const followers = new Map<number, number>();
  const guesses = games.flatMap(({ picks }) =>
    picks.slice(1, PICKS_GUESSED).map((ball, at) => {
      const step = (picks[at] - picks[at - 1] + BALLS.length) % BALLS.length;
      const isGuessed =
        followers.get(picks[at]) === ball || (picks[at] + step - ball) % BALLS.length === 0;
      followers.set(picks[at], ball);
      return isGuessed;
    }),
  );
  return guesses.filter(Boolean).length / guesses.length;
}

export function areLong(games: Game[]): boolean {
  return games.filter(({ picks }) => picks.length > SHORT_GAME).length >= games.length / 2;
}

/** With the balls in an order that begins with `first`: the card of the earliest in `cells`, and the latest elsewhere. */
export function cardOf(first: number[], cells: readonly Cell[] = []): Card {
  const balls = [...new Set([...first, ...BALLS])];
  const columns = COLUMNS.map((numbers) => balls.filter((ball) => numbers.includes(ball)));
  const take = (row: number, column: number): number =>
    columns[column].splice(covers(cells, [[row, column]]) ? 0 : -1, 1)[0];
  return SAMPLE.map((numbers, row) => numbers.map((_, column) => take(row, column)));
}

/**
 * Games on cards of the numbers that have not been marked yet, until all have. Only games that look
 * fair are cut short, so no verdict against a program rests on fewer than the most.
 */
export function freeGames(context: Context): Game[] {
  const [games, marked] = [new Array<Game>(), new Set<number>()];
  const random = seededRandom(context.seed);
  const areEnough = (): boolean =>
    games.length >= FEWEST_GAMES &&
    marked.size === BALLS.length &&
    areLong(games) &&
    predictableShare(games) < 0.5 &&
    games.some(({ picks }) => picks[0] !== games[0].picks[0]);
  while (games.length < MOST_GAMES && !areEnough()) {
    const card = games.length === 0 ? SAMPLE : cardOf([...marked, ...shuffled(BALLS, random)]);
    const game = playAfresh(context, games.length, card);
    for (const number of card.flat()) if (game.picks.includes(number)) marked.add(number);
    games.push(game);
  }
  return games;
}

/** Those, a game that ends on each pattern, and games in which one random value keeps coming. */
export function allGames(context: Context): Game[] {
  const free = context.once(freeGames);
  const steered = PATTERNS.map((cells, at) => {
    const index = at % free.length;
    return playAfresh(context, index, cardOf(free[index].picks, cells));
  });
  const stuck = [BALLS[0], BALLS.length].map((ball, index) => {
    const { card } = steered[index];
    const winning = PATTERNS[index].map(([row, column]) => card[row][column]);
    const balls = [...new Array<number>(30).fill(ball), ...winning];
    return playAfresh(context, index, card, balls.map(valueFor));
  });
  return [...free, ...steered, ...stuck];
}
