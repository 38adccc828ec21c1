// Names the mistake behind a failed check of task 3, where it is sure.
import { range } from "@bingo-kit/core";
import { passes, type Context, type Handle } from "@bingo-kit/grader/checks";
import { BallWatcher, TOP_VALUE } from "../ball-watcher.ts";
import { FIELDS } from "../names.ts";
import {
  ballsNeverMarked,
  expectMarksOnOddCards,
  expectOnlyZeros,
  FIRST_GAMES,
  mismatches,
  mostBallsInAGame,
  usesUpTheRandomValues,
  watcherFor,
} from "../play-game.ts";
import { newCard } from "../program.ts";
import { BALLS, DRAWS, HIGHEST_BALL } from "../rules.ts";

export function diagnoseMarks(context: Context): string | undefined {
  if (!passes(() => expectOnlyZeros(context))) return undefined;
  const fields = context.once(mismatches).map(({ markedIn, unmarkedIn }) => [markedIn, unmarkedIn]);
  if (fields.length === 0) return stopsAtWin(context) ? "stops-at-win" : undefined;
  // A slip in a pasted line shows in one field again and again.
  const most = Math.max(
    ...FIELDS.map((field) => fields.filter((two) => two.includes(field)).length),
  );
  return most > 2 && most >= fields.length / 3 ? "wrong-field" : undefined;
}

/** Whether the marks on odd cards come right once gotBingo never finds a win. */
function stopsAtWin(context: Context): boolean {
  const marksOddCards = (): boolean => {
    const games = range(0, 2).map((game) => new BallWatcher(context).ballsIn(game));
    return passes(() => expectMarksOnOddCards(context, games));
  };
  if (marksOddCards()) return false;
  const methods = newCard(context).get("__proto__") as Handle;
  methods.stage("gotBingo", () => false);
  return marksOddCards();
}

/** Wrong marks or a wrong range change the count too, but then random values are left over. */
export function diagnoseDrawCount(context: Context): string | undefined {
  const most = context.once(mostBallsInAGame);
  if (!usesUpTheRandomValues(context, most)) return undefined;
  return most > DRAWS || context.once(ballsNeverMarked).length === 0 ? "draw-count" : undefined;
}

/**
 * A ball that is never marked may still be drawn. It is the range that is short if the lowest and the
 * highest random value both make a mark, and not on the range's ends.
 */
export function diagnoseBallRange(context: Context): string | undefined {
  const unseen = context.once(ballsNeverMarked);
  if (!unseen.includes(1) && !unseen.includes(HIGHEST_BALL)) return undefined;
  const seen = BALLS.filter((ball) => !unseen.includes(ball));
  const watcher = watcherFor(context);
  const endsEarly = range(0, FIRST_GAMES).every((game) => {
    const balls = watcher.ballsIn(game, [0, 0, TOP_VALUE, TOP_VALUE]);
    return balls.includes(Math.min(...seen)) && balls.includes(Math.max(...seen));
  });
  return endsEarly ? "ball-range" : undefined;
}
