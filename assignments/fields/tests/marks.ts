// Whether playGame marks the fields that hold its balls, and no others.
import { drawCard, range, type Card } from "@bingo-kit/core";
import { fail, recall, type Context } from "@bingo-kit/grader/checks";
import { BallWatcher, type Replay } from "./ball-watcher.ts";
import { mixedUpFields } from "./card.ts";
import { COLUMNS } from "./rules.ts";

export const SHARED_GAMES = 10;
const GAMES_IN_TWO_LAYOUTS = 5;

interface Flaw {
  message: string;
  replay: Replay;
  mistake?: string;
}

interface Evidence {
  /** The different balls of each game. */
  games: number[][];
  firstGame: Replay;
  /** Why the marks are wrong, if they are. */
  flaw?: Flaw;
}

export function sharedEvidence(context: Context): Evidence {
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
  const readsAll = context.once(mixedUpFields).length === 0;
  const flaw =
    flawInFields(watcher, doubled) ?? (readsAll ? flawOnOddCards(watcher, games) : undefined);
  if (!flaw?.mistake) return { games, firstGame: doubled[0][0], flaw };
  const careful = new BallWatcher(context, true);
  const seen = games.map((_, game) => [...careful.ballsIn(game, careful.spreadValues(game))]);
  return { games: seen, firstGame: doubled[0][0], flaw };
}

function flawInFields(watcher: BallWatcher, games: Replay[][]): Flaw | undefined {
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
  // A slip in one pasted line upsets one or two columns, again and again. A game that ends early does not.
  const columns = new Set(skipped.map((other) => other.field[0]));
  const isSlip = columns.size <= 2 && timesSkipped(field) > 2;
  return { message, replay, mistake: isSlip ? "wrong-field" : undefined };
}

/** Plays games again on a card that wins early, and on one that has each of its numbers twice. */
function flawOnOddCards(watcher: BallWatcher, games: number[][]): Flaw | undefined {
  for (const [game, balls] of games.slice(0, 3).entries()) {
    const drawnFirst = COLUMNS.map((numbers) => [
      ...new Set([...balls.filter((ball) => numbers.includes(ball)), ...numbers]),
    ]);
    const cardOf = (indexes: number[]): Card =>
      indexes.map((index) => drawnFirst.map((numbers) => numbers.at(index) ?? NaN));
    for (const card of [cardOf([0, 1, 2, 3, 4]), cardOf([0, -1, 1, 0, -1])]) {
      const replay = watcher.replay(game, card, watcher.spreadValues(game));
      const isMarked = (ball: number): boolean =>
        replay.after.flat().some((now, at) => now === 0 && card.flat()[at] === ball);
      const wrong = watcher
        .fieldsOf([replay])
        .find(({ ball }) => isMarked(ball) !== balls.includes(ball));
      if (!wrong) continue;
      const does = balls.includes(wrong.ball) ? "marks" : "does not mark";
      return {
        message: `${wrong.field} held ${wrong.ball}, which the same game ${does} on other cards`,
        replay,
      };
    }
  }
  return undefined;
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
