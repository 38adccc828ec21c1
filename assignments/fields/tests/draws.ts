// Which balls playGame draws, and how many. docs/grading.md gives each test's chance of failing a right answer.
import { range } from "@bingo-kit/core";
import { attempt, block, fail, recall, type Context } from "@bingo-kit/grader/checks";
import { BallWatcher } from "./ball-watcher.ts";
import { SHARED_GAMES, sharedEvidence } from "./marks.ts";
import { BALLS, DRAWS, HIGHEST_BALL, SAMPLE } from "./rules.ts";

/** A ball that comes up in one game of seven is missed by all of these with a chance of 1e-10. */
const GAMES_TO_SEE_EVERY_BALL = 150;
/** With repeats allowed, 1 game in 14 shows 24 different balls or more, and 1 in 100 shows 25. */
const GAMES_TO_SEE_24 = 260;
const GAMES_TO_SEE_25 = 1600;
const GAMES_TO_SEE_ZERO = 20;
const TOP_VALUE = 1 - 2 ** -20;

function watcherFor(context: Context): BallWatcher {
  return new BallWatcher(context, context.once(sharedEvidence).flaw?.mistake !== undefined);
}

/** The fewest different balls that the game must draw, which is all of them once no ball repeats. */
function mostBalls(context: Context): number {
  const counts = context.once(sharedEvidence).games.map((balls) => balls.length);
  let most = Math.max(...counts);
  // Games that repeat balls vary in their counts.
  if (counts.every((count) => count === most)) return most;

  const taken = context.once(valuesTaken);
  const watcher = watcherFor(context);
  const patience = (): number => (most === DRAWS - 1 ? GAMES_TO_SEE_25 : GAMES_TO_SEE_24);
  const isOpen = (game: number): boolean =>
    game < SHARED_GAMES || (most <= DRAWS && game < patience());
  // Once each ball is seen to have its share of the random values, none is left for another.
  for (let game = 0; taken % most !== 0 && isOpen(game); game++) {
    // Chosen values find most counts sooner. Plain ones are what the chances above are worked out for.
    const chosen =
      game < SHARED_GAMES
        ? watcher.pairedValues(game)
        : most === DRAWS && watcher.spreadValues(game);
    most = Math.max(most, watcher.ballsIn(game, chosen ? context.program.store(chosen) : []).size);
  }
  return most;
}

/** How many random values each game takes. NaN if that varies, or if it takes none. */
function valuesTaken(context: Context): number {
  const watcher = watcherFor(context);
  const counts = range(0, 5).map((game) => watcher.valuesTakenBy(game, watcher.spreadValues(game)));
  return counts.every((count) => count > 0 && count === counts[0]) ? counts[0] : NaN;
}

/** Whether the games are all alike, or nearly every ball has another at some fixed distance. */
function followPattern(games: number[][]): boolean {
  if (!games.every(({ length }) => length > 1 && length <= DRAWS + 1)) return false;
  const pairsAtDistance = BALLS.map(() => 0);
  for (const balls of games)
    for (const ball of balls)
      for (const other of balls) pairsAtDistance[(other - ball + BALLS.length) % BALLS.length]++;
  // At a distance of 0, each ball pairs with itself.
  const [ballCount, ...pairCounts] = pairsAtDistance;
  const areAlike = games.every((balls) => balls.every((ball) => games[0].includes(ball)));
  return areAlike || Math.max(...pairCounts) > 0.85 * ballCount;
}

export function expectDrawCount(context: Context): void {
  const { games, firstGame, flaw } = context.once(sharedEvidence);
  recall(firstGame.call);
  const example = games[0].toSorted((a, b) => a - b).join(" ");
  if (followPattern(games) && !flaw)
    fail(`every game has balls like these: ${example}`, "not-random");
  const most = mostBalls(context);
  if (most === DRAWS) return;
  // Wrong marks change the count too, but then it does not match the random values that a game takes.
  context.program.restart();
  const isSure =
    context.once(valuesTaken) % most === 0 && (most > DRAWS || !context.once(rangeProblem));
  const seen = most > DRAWS ? `one game marked ${most}` : `no game marked more than ${most}`;
  const message = `expected ${DRAWS} balls in a game, but on cards that hold every number, ${seen}`;
  recall(firstGame.call);
  fail(message, isSure ? "draw-count" : undefined);
}

function rangeProblem(context: Context): { message: string; isSure: boolean } | undefined {
  const { games, flaw } = context.once(sharedEvidence);
  const watcher = watcherFor(context);
  const seen = new Set(games.flat());
  // A game of few draws needs more games to show every ball.
  const patience =
    (GAMES_TO_SEE_EVERY_BALL * DRAWS) / Math.max(...games.map((balls) => balls.length), DRAWS / 4);
  if (drawsZero(watcher, seen.size === 0)) return { message: "the ball 0 was drawn", isSure: true };
  for (let game = SHARED_GAMES; seen.size % BALLS.length > 0 && game < patience; game++) {
    for (const ball of watcher.ballsIn(game, [])) seen.add(ball);
  }

  const unseen = BALLS.filter((ball) => !seen.has(ball));
  if (unseen.length > 0) {
    const message = `in many games, these balls were never marked: ${unseen.join(" ")}`;
    return { message, isSure: endsEarly(watcher, seen) };
  }
  return !flaw && drawsTooHigh(watcher)
    ? { message: `a field that held a number above ${HIGHEST_BALL} was marked`, isSure: true }
    : undefined;
}

/** Whether the lowest and highest random values make marks, short of the range's ends. A ball that is drawn and not marked makes none. */
function endsEarly(watcher: BallWatcher, seen: Set<number>): boolean {
  const ends = [Math.min(...seen), Math.max(...seen)];
  return (
    ends.join() !== [1, HIGHEST_BALL].join() &&
    range(0, SHARED_GAMES).every((game) => {
      const balls = watcher.ballsIn(game, [0, 0, TOP_VALUE, TOP_VALUE]);
      return ends.every((ball) => balls.has(ball));
    })
  );
}

/** A field that holds -0 equals a ball 0, and marking it changes it to 0. */
function drawsZero(watcher: BallWatcher, marksNothing: boolean): boolean {
  const card = SAMPLE.map((numbers) => numbers.with(0, -0));
  const marksZero = (game: number): boolean => {
    const end = game % 2 === 0 ? 0 : TOP_VALUE;
    const values = game < 2 ? [end, end] : watcher.spreadValues(game);
    const replay = attempt(() => watcher.replay(game, card, game < 6 ? values : []));
    return replay?.after.some(([number]) => Object.is(number, 0)) ?? false;
  };
  if (!range(0, 5).some(marksZero)) return false;
  // A right answer may write every field again, which shows in nearly every game.
  return (
    marksNothing ||
    range(6, 5 + GAMES_TO_SEE_ZERO).filter(marksZero).length <= GAMES_TO_SEE_ZERO * 0.75
  );
}

/** A right answer may refuse such a card, which is fine. */
function drawsTooHigh(watcher: BallWatcher): boolean {
  const card = SAMPLE.map((numbers, row) => numbers.with(4, HIGHEST_BALL + 1 + row));
  return range(0, 3).some((game) => {
    const values = [TOP_VALUE, ...watcher.spreadValues(game)];
    const replay = attempt(() => watcher.replay(game, card, values));
    return replay?.after.filter((numbers) => numbers[4] === 0).length === 1;
  });
}

export function expectEveryBall(context: Context): void {
  const { games } = context.once(sharedEvidence);
  if (followPattern(games))
    block("this counts once the balls are drawn at random.", "draws-25-balls");
  const problem = context.once(rangeProblem);
  if (problem) fail(problem.message, problem.isSure ? "ball-range" : undefined);
}
