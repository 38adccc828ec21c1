// Tests of chance, for task 4. docs/grading.md gives each one's risk of failing a right answer.
import { holdsInOrder } from "@bingo-kit/core";
import type { Context } from "@bingo-kit/grader/checks";
import { allGames, ballsOfLongestGame, longestGame, ordinaryGames, playAfresh } from "./games.ts";
import { BALLS, SAMPLE } from "./rules.ts";

export const GAMES_TO_SEE_EVERY_BALL = 100;
export const GAMES_TO_SEE_EVERY_PAIR = 150;

/** What shows that the picks are not random, if anything does. */
export function signOfPattern(context: Context): string | undefined {
  const games = context.once(ordinaryGames);
  const [first] = games[0].picks;
  if (games.every(({ picks }) => picks[0] === first))
    return `all ${games.length} games began with ${first}`;

  const onCard = games.flatMap(({ card, picks }) =>
    picks.map((ball) => card.some((row) => row.includes(ball))),
  );
  if (shareOf(onCard) > 0.55)
    return `${percentOf(onCard)} of the picks in ${games.length} games were on the card, which holds a third of the balls`;

  const guessed = guessesAt(games.map(({ picks }) => picks));
  if (shareOf(guessed) > 0.75)
    return `${percentOf(guessed)} of the picks in ${games.length} games could be told from the picks before`;
  return undefined;
}

/** For each pick: does it follow the same ball as last time, or take the same step as the last pick? */
function guessesAt(games: number[][]): boolean[] {
  const followers = new Map<number, number>();
  return games.flatMap((picks) =>
    picks.slice(1).map((ball, index) => {
      const previous = picks[index];
      const step = previous - picks[index - 1];
      const repeatsStep = (previous + step - ball) % BALLS.length === 0;
      const repeatsPair = followers.get(previous) === ball;
      followers.set(previous, ball);
      return repeatsStep || repeatsPair;
    }),
  );
}

/** Plays on until every ball has come up, and gives those that never do. */
export function ballsNeverSeen(context: Context): number[] {
  const games = context.once(allGames);
  let unseen = BALLS;
  for (let number = 0; number < GAMES_TO_SEE_EVERY_BALL && unseen.length > 0; number++) {
    const { picks } = games.at(number) ?? playAfresh(context, number, SAMPLE);
    unseen = unseen.filter((ball) => !picks.includes(ball));
  }
  return unseen;
}

/** A record of the picks that takes one ball for another, as a bit mask may, keeps the two apart. */
export function ballsKeptApart(context: Context): number[] | undefined {
  if (!passesOverBalls(context)) return undefined;
  const games: number[][] = [];
  let apart = BALLS.flatMap((ball) => BALLS.slice(ball).map((other) => [ball, other]));
  while (games.length < GAMES_TO_SEE_EVERY_PAIR && apart.length > 0) {
    const { picks } = playAfresh(context, games.length, SAMPLE);
    apart = apart.filter((pair) => !pair.every((ball) => picks.includes(ball)));
    games.push(picks);
  }
  // A biased shuffle is accepted, and its rare balls may never meet.
  const isCommon = (ball: number): boolean =>
    shareOf(games.map((picks) => picks.includes(ball))) > 0.25;
  return apart.find((pair) => pair.every(isCommon));
}

/** Whether the picks follow the usual formula, and yet leave out a ball that it gave. */
function passesOverBalls(context: Context): boolean {
  const offered = ballsOfLongestGame(context);
  const picks = context.once(longestGame).picks.slice(0, 0.7 * BALLS.length);
  return holdsInOrder(offered.join(), picks) && picks.some((ball, at) => ball !== offered[at]);
}

function shareOf(facts: boolean[]): number {
  return facts.filter(Boolean).length / facts.length;
}

function percentOf(facts: boolean[]): string {
  return `${Math.round(100 * shareOf(facts))}%`;
}
