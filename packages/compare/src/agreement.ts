import { playToFirstWin, seededRandom, type Design, type Rules } from "@bingo-kit/core";
import { aloneWith, deal } from "./deal.ts";

interface Agreement {
  /** The games in which the designs differed, in the winning call, its lines or the marks. */
  disagreements: number;
  meanCalls: number[];
  /** `wonAt[n]` counts the first design's games that took n calls. */
  wonAt: number[];
}

export function playOnAll(
  designs: readonly Design[],
  rules: Rules,
  games: number,
  seed: number,
): Agreement {
  const random = seededRandom(seed);
  const calls = designs.map(() => 0);
  const wonAt = new Array<number>(rules.balls + 1).fill(0);
  let disagreements = 0;

  for (let played = 0; played < games; played++) {
    const { card, balls } = deal(rules, random);
    const endings = designs.map((design, index) => {
      const game = design.createGame(rules, aloneWith(card));
      const outcome = playToFirstWin(game, balls);
      calls[index] += outcome.calls.length;
      if (index === 0) wonAt[outcome.calls.length]++;
      const lines = outcome.wins.map((win) => win.lines.map((line) => [line.kind, line.index]));
      return JSON.stringify([outcome.calls.length, lines, game.marks(0, 0)]);
    });
    if (new Set(endings).size > 1) disagreements++;
  }
  return { disagreements, meanCalls: calls.map((total) => total / games), wonAt };
}
