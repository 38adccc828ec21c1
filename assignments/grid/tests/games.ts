// Plays games with the student's playGame, for the checks of tasks 4 and 5.
import { drawCard, range, type Card } from "@bingo-kit/core";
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
import { cardSource, NO_WIN, SAMPLE, winsOn } from "./rules.ts";
import { expectCardUnchanged, FULL_CARD } from "./wins.ts";

const SHARED_GAMES = 30;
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

export function sharedGames(context: Context): Game[] {
  return range(0, SHARED_GAMES - 1).map((index) => playAfresh(context, index));
}
