// Where a game's picks come from. docs/grading.md gives each test's chance of failing a right answer.
import { holdsInOrder, seededRandom, shuffled } from "@bingo-kit/core";
import { block, fail, type Context } from "@bingo-kit/grader/checks";
import {
  allGames,
  areLong,
  failGame,
  freeGames,
  playAfresh,
  predictableShare,
  SHORT_GAME,
  valueFor,
  type Game,
} from "./games.ts";
import { BALLS, SAMPLE } from "./rules.ts";

const GAMES_TO_SEE_EVERY_BALL = 100;
/** A checkForWin that wins too soon makes games short, so more of them are needed. */
const PICKS_TO_SEE_EVERY_BALL = 3500;
const GAMES_TO_SEE_EVERY_PAIR = 300;

function whyNotRandom(context: Context): string | undefined {
  const games = context.once(freeGames);
  if (games.every(({ picks }) => picks[0] === games[0].picks[0]))
    return "every game begins with the same ball";
  if (predictableShare(games) > 0.8) return "in every game, each ball follows from the one before";

  // A fair game may use random values in a way that depends on its card, but then it wins no sooner.
  if (games.filter(({ picks }) => picks.length <= SHORT_GAME).length < (games.length * 2) / 3)
    return undefined;
  const dependsOnCard = games.some(({ picks }, index) => {
    const others = playAfresh(context, index, SAMPLE).picks;
    // The order is not looked at, as the picks may come back sorted.
    const [fewer, more] = [picks, others].sort((a, b) => a.length - b.length);
    return fewer.some((ball) => !more.includes(ball));
  });
  return dependsOnCard
    ? "the picks depend on the card, but a ball that misses it is a pick too"
    : undefined;
}

export function expectRandom(context: Context): void {
  const reason = context.once(whyNotRandom);
  if (reason) failGame(context.once(freeGames)[0], reason, "not-random");
}

export function randomGames(context: Context): Game[] {
  if (context.once(whyNotRandom))
    block("this counts once the balls are drawn at random.", "draws-at-random");
  return context.once(allGames);
}

export function expectNoRepeats(context: Context): void {
  for (const game of randomGames(context)) {
    const ball = game.picks.find((pick, index) => game.picks.indexOf(pick) < index);
    if (ball !== undefined) failGame(game, `${ball} was picked more than once`, "repeated-pick");
  }
}

export function expectEveryBall(context: Context): void {
  const games = randomGames(context).map(({ picks }) => picks);
  const stray = games.flat().find((ball) => !BALLS.includes(ball));
  if (stray !== undefined)
    fail(
      `expected whole numbers from 1 to ${BALLS.length}, but one pick was ${stray}`,
      "ball-range",
    );

  let unseen = BALLS;
  for (let [index, seen] = [0, 0]; unseen.length > 0; index++) {
    if (index >= GAMES_TO_SEE_EVERY_BALL && seen >= PICKS_TO_SEE_EVERY_BALL)
      fail(`in ${index} games these balls never came up: ${unseen.join(" ")}`, "ball-range");
    const picks = (games[index] ??= playAfresh(context, index, SAMPLE).picks);
    seen += picks.length;
    unseen = unseen.filter((ball) => !picks.includes(ball));
  }
  if (areLong(context.once(freeGames)) && skipsBalls(context)) expectEveryPair(context, games);
}

/** Whether the picks follow the usual formula, and yet leave out a ball that it gave. */
function skipsBalls(context: Context): boolean {
  const order = shuffled(BALLS, seededRandom(context.seed));
  const { picks } = playAfresh(context, 0, SAMPLE, order.map(valueFor));
  const reached = order.slice(0, order.indexOf(picks[picks.length - 1]) + 1);
  return holdsInOrder(reached.join(), picks) && reached.length > picks.length;
}

/** A record of the picks that takes one ball for another, as a bit mask may, keeps the two apart. */
function expectEveryPair(context: Context, games: number[][]): void {
  const random = seededRandom(context.seed);
  let apart = BALLS.flatMap((ball) => BALLS.slice(ball).map((other) => [ball, other]));
  for (let index = 0; index < GAMES_TO_SEE_EVERY_PAIR && apart.length > 0; index++) {
    const wanted = (): number[] => shuffled([...new Set(apart.flat())], random).map(valueFor);
    const picks = new Set((games[index] ??= playAfresh(context, index, SAMPLE, wanted()).picks));
    apart = apart.filter(([ball, other]) => !picks.has(ball) || !picks.has(other));
  }
  // A biased shuffle is accepted, and its rare balls may never meet.
  const isCommon = (ball: number): boolean =>
    games.filter((picks) => picks.includes(ball)).length > games.length / 4;
  const pair = apart.find((balls) => balls.every(isCommon));
  if (pair) fail(`in ${games.length} games, ${pair.join(" and ")} never both came up`);
}
