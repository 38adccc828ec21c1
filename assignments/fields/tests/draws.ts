import { drawCard, range } from "@bingo-kit/core";
import { attempt, block, fail, recall, type Context } from "@bingo-kit/grader/checks";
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
  firstGame: Replay;
  /** Why the marks are wrong, if they are. */
  flaw?: { message: string; replay: Replay; mistake?: string };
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
  return { games, firstGame: doubled[0][0], flaw: findFlaw(watcher, doubled) };
}

function findFlaw(watcher: BallWatcher, games: Replay[][]): Evidence["flaw"] {
  const all = watcher.fieldsOf(games.flat());
  const changed = all.find(({ ball, now }) => now !== ball && now !== 0);
  if (changed) {
    const { field, ball, now, replay } = changed;
    return { message: `expected ${field} to stay ${ball} or become 0, got ${now}`, replay };
  }
  if (all.every(({ now }) => now !== 0)) {
    return {
      message: "in several games, no field of Bingo.gameCard became 0",
      replay: games[0][0],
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
  return { message, replay, mistake: columns.size <= 2 ? "wrong-field" : undefined };
}

export function expectMarks(context: Context): void {
  const { flaw } = context.once(sharedEvidence);
  if (!flaw) return;
  recall(flaw.replay.call);
  fail(
    `after playGame, the card is\n${drawCard(flaw.replay.after)}\n${flaw.message}`,
    flaw.mistake,
  );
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

  const patience = (): number => (most === DRAWS - 1 ? GAMES_TO_SEE_25 : GAMES_TO_SEE_24);
  for (let game = SHARED_GAMES; most <= DRAWS && game < patience(); game++) {
    // Spread values find 26 draws sooner. Plain ones are what the chances above are worked out for.
    const values = most === DRAWS ? context.program.store(watcher.spreadValues(game)) : [];
    most = Math.max(most, watcher.ballsIn(game, values).size);
  }
  return most;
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
  // A wrong field gets marks that no ball made, and has been charged already.
  if (most === DRAWS || (flaw?.mistake && most > DRAWS && most <= DRAWS + 5)) return;
  // Wrong marks or a wrong range make balls go unseen, and then the count says little.
  context.program.restart();
  const isSure = !flaw && (most > DRAWS || !context.once(rangeProblem));
  const seen = most > DRAWS ? `one game marked ${most}` : `no game marked more than ${most}`;
  const message = `expected ${DRAWS} balls in a game, but on cards that hold every number, ${seen}`;
  recall(firstGame.call);
  fail(message, isSure ? "draw-count" : undefined);
}

function rangeProblem(context: Context): { message: string; isSure: boolean } | undefined {
  const { games } = context.once(sharedEvidence);
  const watcher = new BallWatcher(context);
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
    // Columns that are never marked may have no code yet, and then their balls do come up.
    const lacksCode =
      seen.size % 15 === 0 && [...seen].every((ball) => seen.has(15 * Math.ceil(ball / 15)));
    const message = `in many games, these balls were never marked: ${unseen.join(" ")}`;
    return { message, isSure: !lacksCode };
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
  if (followPattern(games))
    block("this counts once the balls are drawn at random.", "draws-25-balls");
  const problem = context.once(rangeProblem);
  if (problem) fail(problem.message, problem.isSure ? "ball-range" : undefined);
}
