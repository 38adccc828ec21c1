// How the lab plays a card on a student's program: one player holds it, in their Bingo.
import { ALL_CELLS } from "@bingo-kit/core";
import type { Adapter } from "@bingo-kit/student";
import { isWin, WINNING_PATTERNS } from "./tests/rules.ts";

export default {
  patterns: WINNING_PATTERNS,
  rightResults: (card) => [isWin(card.flat().map((number) => number === 0)) ? "Player1" : ""],
  jobs: { store: /^Card$/, mark: /^markNumber$/, win: /^(isWinner|play)$/ },
  noHelpers: /^get(Name|Cards)$/,
  start(program, numbers) {
    const card = program.load("src/Card.ts").construct("Card", numbers);
    const player = program.load("src/Player.ts").construct("Player", "Player1", [card]);
    const bingo = program.load("src/Bingo.ts").construct("Bingo", [player]);
    return {
      call(ball) {
        const result = bingo.call("play", ball);
        return {
          asked: `bingo.play(${ball})`,
          result,
          wins: String(result).includes("Player1"),
        };
      },
      marks: () => card.callEach(ALL_CELLS.map((cell) => ["isMarked", cell])).map(Boolean),
      state: () => bingo.read(),
    };
  },
} satisfies Adapter;
