import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { playToFirstWin, range, seededRandom, type Design, type Rules } from "@bingo-kit/core";
import { Bench } from "tinybench";
import { aloneWith, deal } from "./deal.ts";

const GAMES_PER_BATCH = 100;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;
const ROUND_MS = 30;
const CARDS_WEIGHED = 20_000;

export interface Speed {
  /** The median of the rounds. */
  gamesPerSecond: number;
  /** The slowest round and the fastest. */
  gamesPerSecondRange: [number, number];
}

/** The designs take turns in short rounds, so that a busy moment slows them all alike. */
export function measureSpeeds(designs: readonly Design[], rules: Rules, seed: number): Speed[] {
  const random = seededRandom(seed);
  const deals = range(1, GAMES_PER_BATCH).map(() => deal(rules, random));
  const bench = new Bench({ time: ROUND_MS, iterations: 1, warmup: false, throws: true });
  for (const design of designs) {
    bench.add(design.id, () =>
      deals.map(({ card, balls }) =>
        playToFirstWin(design.createGame(rules, aloneWith(card)), balls),
      ),
    );
  }

  const rounds = range(1, WARM_UP_ROUNDS + ROUNDS).map(() => {
    bench.reset();
    return bench.runSync().map(({ result }) => {
      if (result.state !== "completed")
        throw new Error(`A benchmark round ended as ${result.state}.`);
      return Math.round((GAMES_PER_BATCH * 1000) / result.latency.mean);
    });
  });
  return designs.map((_, index) => {
    const speeds = rounds
      .slice(WARM_UP_ROUNDS)
      .map((round) => round[index])
      .sort((a, b) => a - b);
    return {
      gamesPerSecond: speeds[Math.floor(ROUNDS / 2)],
      gamesPerSecondRange: [speeds[0], speeds[ROUNDS - 1]],
    };
  });
}

/** How much the heap grows for each card in a game, with the garbage collected before and after. */
export function measureBytesPerCard(design: Design, rules: Rules): number {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc") as () => void;
  const random = seededRandom(1);
  const players = [
    { name: "Player1", cards: range(1, CARDS_WEIGHED).map(() => deal(rules, random).card) },
  ];

  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const game = design.createGame(rules, players);
  collectGarbage();
  const after = process.memoryUsage().heapUsed;
  // Using both here keeps them alive until they have been weighed.
  game.marks(0, players[0].cards.length - 1);
  return Math.round((after - before) / CARDS_WEIGHED);
}
