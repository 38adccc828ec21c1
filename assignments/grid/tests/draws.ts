// Where a game's picks come from. docs/grading.md gives each test's chance of failing a right answer.
import { block, fail, type Context } from "@bingo-kit/grader/checks";
import {
  failGame,
  playAfresh,
  predictableShare,
  sharedGames,
  SHORT_GAME,
  type Game,
} from "./games.ts";
import { BALLS, SAMPLE } from "./rules.ts";

const GAMES_TO_SEE_EVERY_BALL = 100;
/** A checkForWin that wins too soon makes games short, so more of them are needed. */
const PICKS_TO_SEE_EVERY_BALL = 3500;

function whyNotRandom(context: Context): string | undefined {
  const games = context.once(sharedGames);
  if (games.every(({ picks }) => picks[0] === games[0].picks[0]))
    return "every game begins with the same ball";
  if (predictableShare(games) > 0.8) return "in every game, each ball follows from the one before";

  // A fair game may use random values in a way that depends on its card, but then it wins no sooner.
  if (games.filter(({ picks }) => picks.length <= SHORT_GAME).length < (games.length * 2) / 3)
    return undefined;
  const dependsOnCard = games.some(({ picks }, index) =>
    playAfresh(context, index, SAMPLE)
      .picks.slice(0, picks.length)
      .some((ball, at) => ball !== picks[at]),
  );
  return dependsOnCard
    ? "the picks depend on the card, but a ball that misses it is a pick too"
    : undefined;
}

export function expectRandom(context: Context): void {
  const reason = context.once(whyNotRandom);
  if (reason) failGame(context.once(sharedGames)[0], reason, "not-random");
}

function randomGames(context: Context): Game[] {
  if (context.once(whyNotRandom))
    block("this counts once the balls are drawn at random.", "draws-at-random");
  return [...context.once(sharedGames)];
}

export function expectNoRepeats(context: Context): void {
  for (const game of randomGames(context)) {
    const ball = game.picks.find((pick, index) => game.picks.indexOf(pick) < index);
    if (ball !== undefined) failGame(game, `${ball} was picked more than once`, "repeated-pick");
  }
}

export function expectEveryBall(context: Context): void {
  const games = randomGames(context);
  const picks = games.flatMap((game) => game.picks);
  let unseen = BALLS.filter((ball) => !picks.includes(ball));
  for (let index = games.length; unseen.length > 0; index++) {
    if (index >= GAMES_TO_SEE_EVERY_BALL && picks.length >= PICKS_TO_SEE_EVERY_BALL) {
      fail(`in ${index} games these balls never came up: ${unseen.join(" ")}`, "ball-range");
    }
    const further = playAfresh(context, index).picks;
    picks.push(...further);
    unseen = unseen.filter((ball) => !further.includes(ball));
  }
  const stray = picks.find((ball) => !BALLS.includes(ball));
  if (stray === undefined) return;
  fail(`expected whole numbers from 1 to ${BALLS.length}, but one pick was ${stray}`, "ball-range");
}
