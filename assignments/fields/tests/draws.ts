import { drawCard, range } from "@bingo-kit/core";
import { attempt, block, fail, type Context } from "@bingo-kit/grader/checks";
import { BallWatcher, type Replay } from "./ball-watcher.ts";
import { SAMPLE } from "./card.ts";
import { BALLS, DRAWS } from "./rules.ts";

const SHARED_GAMES = 12;
const GAMES_IN_TWO_LAYOUTS = 6;
/** A ball that comes up in one game of seven is missed by all of these with a chance of 1e-10. */
const GAMES_TO_SEE_EVERY_BALL = 150;
/** With repeats allowed, 1 game in 14 shows 24 different balls or more, and 1 in 100 shows 25. */
const GAMES_TO_SEE_24 = 260;
const GAMES_TO_SEE_25 = 1600;
const GAMES_TO_SEE_ZERO = 20;

interface Evidence {
  /** The different balls of each game. */
  games: number[][];
  /** Why the marks are wrong, if they are. */
  flaw?: { message: string; isOneField: boolean };
}

function sharedEvidence(context: Context): Evidence {
  const watcher = new BallWatcher(context);
  const doubled: Replay[][] = [];
  const games = range(0, SHARED_GAMES - 1).map((game) => {
    const values = context.program.store(watcher.spreadValues(game));
    const replays = watcher.replays(game, game, values);
    // With the numbers in other rows, the same balls must be marked.
    if (game < GAMES_IN_TWO_LAYOUTS)
      doubled.push([...replays, ...watcher.replays(game, game + 1 + (game % 4), values)]);
    return [...watcher.ballsOf(replays)];
  });
  return { games, flaw: findFlaw(watcher, doubled) };
}

function findFlaw(watcher: BallWatcher, games: Replay[][]): Evidence["flaw"] {
  const picture = ({ before, after }: Replay): string =>
    `before playGame:\n${drawCard(before)}\nafter:\n${drawCard(after)}`;
  const all = watcher.fieldsOf(games.flat());
  const changed = all.find(({ ball, now }) => now !== ball && now !== 0);
  if (changed) {
    const message = `expected ${changed.field} to stay ${changed.ball} or become 0, got ${changed.now}`;
    return { message: `${picture(changed.replay)}\n${message}`, isOneField: false };
  }
  if (all.every(({ now }) => now !== 0)) {
    return {
      message: "in several games, no field of the card in Bingo.gameCard became 0",
      isOneField: false,
    };
  }

  const skipped = games.flatMap((replays) => {
    const balls = watcher.ballsOf(replays);
    return watcher.fieldsOf(replays).filter(({ ball, now }) => balls.has(ball) && now !== 0);
  });
  if (skipped.length === 0) return undefined;

  const timesSkipped = (name: string): number =>
    skipped.filter(({ field }) => field === name).length;
  const [{ field, ball, replay }] = skipped.toSorted(
    (a, b) => timesSkipped(b.field) - timesSkipped(a.field),
  );
  const message = `${field} holds ${ball} and was not marked, but the same game marks ${ball} when it is in another row`;
  // A slip in one pasted line upsets one or two columns.
  const columns = new Set(skipped.map((other) => other.field[0]));
  return { message: `${picture(replay)}\n${message}`, isOneField: columns.size <= 2 };
}

export function expectMarks(context: Context): void {
  const { flaw } = context.once(sharedEvidence);
  if (flaw) fail(flaw.message, { mistake: flaw.isOneField ? "wrong-field" : undefined });
}

/** The fewest different balls that the game must draw, which is all of them once no ball repeats. */
function mostBalls(context: Context): number {
  const counts = context.once(sharedEvidence).games.map((balls) => balls.length);
  let most = Math.max(...counts);
  // Games that repeat balls vary in their counts.
  if (counts.every((count) => count === most)) return most;

  const watcher = new BallWatcher(context);
  const pairedCounts = range(0, SHARED_GAMES - 1).map((game) => {
    const values = context.program.store(watcher.pairedValues(game));
    return watcher.ballsIn(game, values).size;
  });
  most = Math.max(most, ...pairedCounts);
  if (pairedCounts.every((count) => count === most)) return most;

  for (
    let game = SHARED_GAMES;
    most <= DRAWS && game < (most === DRAWS - 1 ? GAMES_TO_SEE_25 : GAMES_TO_SEE_24);
    game++
  ) {
    // Spread values find 26 draws sooner. Plain ones are what the chances above are worked out for.
    const values = most === DRAWS ? context.program.store(watcher.spreadValues(game)) : [];
    most = Math.max(most, watcher.ballsIn(game, values).size);
  }
  return most;
}

/** Whether the games are all alike, or nearly every ball has another at some fixed distance. */
function followPattern(games: number[][]): boolean {
  const balls = games.flatMap((game) => game.map((ball) => ({ ball, game })));
  const hasNeighbours = (step: number): boolean =>
    balls.filter(({ ball, game }) => game.includes(((ball + step - 1) % BALLS.length) + 1)).length >
    0.85 * balls.length;
  const isSparse = games.every((game) => game.length <= DRAWS + 1);
  return (
    new Set(games.map((game) => game.toSorted().join())).size === 1 ||
    (isSparse && BALLS.slice(0, -1).some(hasNeighbours))
  );
}

export function expectDrawCount(context: Context): void {
  const { games, flaw } = context.once(sharedEvidence);
  if (!flaw && followPattern(games) && games[0].length < BALLS.length) {
    const examples = games
      .slice(0, 2)
      .map((balls) => `balls: ${balls.toSorted((a, b) => a - b).join(" ")}`);
    fail(`${examples.join("\n")}\nexpected a new random ball at each draw`, {
      mistake: games[0].length > 1 ? "not-random" : undefined,
    });
  }
  const most = mostBalls(context);
  if (most === DRAWS) return;
  // Wrong marks or a wrong range make balls go unseen, and then the count says little.
  context.program.restart();
  const isSure = most > DRAWS ? !flaw : !flaw && !context.once(rangeProblem);
  const seen = most > DRAWS ? `one game marked ${most}` : `no game marked more than ${most}`;
  fail(`expected ${DRAWS} balls in a game, but on cards that hold every number, ${seen}`, {
    mistake: isSure ? "draw-count" : undefined,
  });
}

function rangeProblem(context: Context): { message: string; isSure: boolean } | undefined {
  const { games } = context.once(sharedEvidence);
  const watcher = new BallWatcher(context);
  const seen = new Set(games.flat());
  // A game of few draws needs more games to show every ball.
  const patience =
    (GAMES_TO_SEE_EVERY_BALL * DRAWS) / Math.max(...games.map((balls) => balls.length), DRAWS / 4);
  if (drawsZero(watcher, seen.size === 0)) return { message: "the ball 0 was drawn", isSure: true };
  for (
    let game = SHARED_GAMES;
    seen.size < BALLS.length && seen.size > 0 && game < patience;
    game++
  ) {
    for (const ball of watcher.ballsIn(game, [])) seen.add(ball);
  }

  const unseen = BALLS.filter((ball) => !seen.has(ball));
  if (unseen.length > 0) {
    // Columns that are never marked may have no code yet, and then their balls do come up.
    const lacksCode =
      seen.size % 15 === 0 && [...seen].every((ball) => seen.has(15 * Math.ceil(ball / 15)));
    return {
      message: `in many games, these balls were never marked: ${unseen.join(" ")}`,
      isSure: !lacksCode,
    };
  }
  return drawsPast75(watcher)
    ? { message: "a field that held a number above 75 was marked", isSure: true }
    : undefined;
}

/** A field that holds -0 equals a ball 0, and marking it changes it to 0. */
function drawsZero(watcher: BallWatcher, marksNothing: boolean): boolean {
  const card = SAMPLE.map((numbers) => numbers.with(0, -0));
  const drawn = range(0, GAMES_TO_SEE_ZERO - 1).filter((game) => {
    const replay = attempt(() => watcher.replay(game, card, game === 0 ? [0] : []));
    return replay?.after.some(([number]) => Object.is(number, 0));
  });
  // A right answer may write every field again, which shows in nearly every game.
  return drawn.length > 0 && (drawn.length <= GAMES_TO_SEE_ZERO / 2 || marksNothing);
}

/** A right answer may refuse such a card, which is fine. */
function drawsPast75(watcher: BallWatcher): boolean {
  const card = SAMPLE.map((numbers, row) => numbers.with(4, 76 + row));
  return range(0, 3).some((game) => {
    const values = [1 - 2 ** -20, ...watcher.spreadValues(game)];
    const replay = attempt(() => watcher.replay(game, card, values));
    return replay?.after.filter((numbers) => numbers[4] === 0).length === 1;
  });
}

export function expectEveryBall(context: Context): void {
  const { games } = context.once(sharedEvidence);
  if (games[0].length > 1 && games[0].length < BALLS.length && followPattern(games))
    block("this counts once the balls are drawn at random.", "draws-25-balls");
  const problem = context.once(rangeProblem);
  if (problem) fail(problem.message, { mistake: problem.isSure ? "ball-range" : undefined });
}
