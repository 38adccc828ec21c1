import type { Game, Win } from "./design.ts";

export interface Outcome {
  /** The calls up to and including the winning one. */
  calls: number[];
  wins: readonly Win[];
}

export function playToFirstWin(game: Game, balls: readonly number[]): Outcome {
  const calls: number[] = [];
  for (const ball of balls) {
    calls.push(ball);
    const wins = game.call(ball);
    if (wins.length > 0) return { calls, wins };
  }
  return { calls, wins: [] };
}
