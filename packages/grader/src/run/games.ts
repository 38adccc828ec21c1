// Plays generated games, and cuts a failing one down to the steps that it needs.
import { demand, Fault, type Call, type Handle } from "@bingo-kit/sandbox";
import type { Context } from "../checks.ts";
import { Failure } from "./failure.ts";
import { keepingCase } from "./current-case.ts";

/** The calls of one crossing share one call's limits, so a slow but right program needs them few. */
const CALLS_IN_A_CROSSING = 100;

/**
 * Plays each game on a fresh program. If one fails, so does the check, on the fewest of that game's
 * steps that still fail in the same way. So `play` must cope with any steps being left out.
 * Afterwards the program is fresh again.
 */
export function expectGames<Game extends { steps: readonly unknown[] }>(
  { program, hasCrashed, standIns }: Context,
  games: readonly Game[],
  play: (game: Game) => void,
): void {
  demand("expectGames", { games: [games, "an array"], play: [play, "a function"] });
  for (const game of games) {
    const errorIn = (steps: readonly unknown[]): unknown => {
      try {
        program.restart();
        keepingCase(program, () => play({ ...game, steps }));
        return undefined;
      } catch (error) {
        return error;
      }
    };
    const error = errorIn(game.steps);
    if (error === undefined) continue;
    // No game is shown from a run with stand-ins, or for a crash that has been shown before.
    const isUnseen = standIns.length > 0 || (hasCrashed && error instanceof Fault);
    throw isUnseen ? error : shrunk(game.steps, error, errorIn);
  }
  program.restart();
}

/** Leaves out ever smaller runs of steps. It begins at the end, so the earliest failure stays. */
function shrunk(
  steps: readonly unknown[],
  error: unknown,
  errorIn: (steps: readonly unknown[]) => unknown,
): unknown {
  const way = wayOfFailing(error);
  for (let run = way ? steps.length : 0; run > 0; run = Math.floor(run / 2)) {
    for (let end = steps.length; end >= run; end -= run) {
      const fewer = steps.toSpliced(end - run, run);
      const next = errorIn(fewer);
      if (wayOfFailing(next) === way) {
        steps = fewer;
        error = next;
      }
    }
  }
  return error;
}

/** Undefined for an error that a shorter game would not explain any better. */
function wayOfFailing(error: unknown): string | undefined {
  if (error instanceof Failure) return `failed ${error.advice.mistake ?? ""}`;
  return error instanceof Fault && ["threw", "endless"].includes(error.kind)
    ? error.kind
    : undefined;
}

/** The calls' results, in few crossings. The last is made alone, as the one that a failure shows. */
export function callInTurn(handle: Handle, calls: readonly Call[]): unknown[] {
  demand("callInTurn", { calls: [calls, "an array"] });
  const results = new Array<unknown>();
  const earlier = calls.slice(0, -1);
  while (earlier.length > 0)
    results.push(...handle.callEach(earlier.splice(0, CALLS_IN_A_CROSSING)));
  return [...results, ...calls.slice(-1).map(([name, values]) => handle.call(name, ...values))];
}
