// Plays games with the student's playGame, for the checks of tasks 4 and 5.
import { ALL_CELLS, drawCard, type Card } from "@bingo-kit/core";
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
  type Moment,
} from "@bingo-kit/grader/checks";
import { bingo, isNumberList } from "./program.ts";
import { BALLS, cardSource, KINDS, markedBy, NO_WIN, SAMPLE, winsOn } from "./rules.ts";
import { expectCardUnchanged, FULL_CARD } from "./wins.ts";

const FEWEST_GAMES = 10;
const MOST_GAMES = 30;
/** One fair game in five is this short. */
export const SHORT_GAME = 35;
const PICKS_GUESSED = 20;
export const GAMES_WITH_OUTPUT = 5;

export interface Game {
  card: Card;
  picks: number[];
  after: unknown;
  output: string;
  call: Moment;
}

export function gameSeed({ seed }: Context, index: number): number {
  return seed * 100_000 + index;
}

/** Whether no game can be judged with the student's checkForWin, although it gives answers. */
export function spoilsGames(context: Context): boolean {
  const results = attempt(() =>
    [SAMPLE, FULL_CARD].map((card) => bingo(context).call("checkForWin", card)),
  );
  if (!results) return false;
  if (results[0] === results[1] || !passes(() => attempt(() => expectCardUnchanged(context))))
    return true;
  return results[0] !== NO_WIN && !passes(() => play(context, SAMPLE));
}

/** Each game is played in a program of its own, so that what one leaves behind spoils no other. */
export function startGame(context: Context, index: number, firstValues: number[] = []): void {
  context.program.restart();
  const needsStandIn = context.once(spoilsGames);
  context.program.seed(gameSeed(context, index), firstValues);
  if (needsStandIn)
    bingo(context).replace("checkForWin", (card: Card) => winsOn(card).at(0) ?? NO_WIN);
}

export function play(context: Context, card: Card, withOutput = false): Game {
  given(() => drawCard(card));
  const stored = context.program.store(card);
  const picks = bingo(context).call("playGame", stored);
  if (!isNumberList(picks))
    fail(`expected playGame to return its picks as an array of numbers, got ${show(picks)}`);
  const output = withOutput ? context.program.takeOutput() : "";
  return { card, picks, output, call: lastCall(), after: stored.read() };
}

export function playAfresh(context: Context, index: number, card?: Card): Game {
  startGame(context, index);
  card ??= index === 0 ? SAMPLE : cardSource(gameSeed(context, index))();
  return play(context, card, index < GAMES_WITH_OUTPUT);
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

/** Whether the games have marked every cell, ended in every kind of win, and look random. */
function showEverything(games: Game[]): boolean {
  const ends = games.map(({ card, picks }) => markedBy(card, picks));
  const kinds = new Set(ends.flatMap(winsOn));
  return (
    KINDS.every(({ code }) => kinds.has(code)) &&
    ALL_CELLS.every(([row, column]) => ends.some((card) => card[row][column] === 0)) &&
    games.filter(({ picks }) => picks.length > SHORT_GAME).length >= games.length / 2 &&
    predictableShare(games) < 0.5 &&
    games.some(({ picks }) => picks[0] !== games[0].picks[0])
  );
}

/** Only games that look fair are cut short, so no verdict against a program rests on fewer. */
export function sharedGames(context: Context): Game[] {
  const games: Game[] = [];
  while (games.length < MOST_GAMES && (games.length < FEWEST_GAMES || !showEverything(games)))
    games.push(playAfresh(context, games.length));
  return games;
}
