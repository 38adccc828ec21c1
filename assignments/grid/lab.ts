// How the lab plays a card on a student's program. It marks the array, and asks their checkForWin.
import type { Adapter } from "@bingo-kit/lab";
import { NO_WIN, PATTERNS, winsOn } from "./tests/rules.ts";

export default {
  patterns: PATTERNS,
  rightResults(card) {
    const wins = winsOn(card);
    return wins.length > 0 ? wins : [NO_WIN];
  },
  jobs: { store: /^fillCard$/, mark: /^playGame$/, win: /^checkForWin$/ },
  noHelpers: /^printCard$/,
  start(program, card) {
    const bingo = program.load("src/Bingo.ts");
    let held = card;
    return {
      call(ball) {
        const array = program.store(
          held.map((row) => row.map((number) => (number === ball ? 0 : number))),
        );
        const result = bingo.call("checkForWin", array);
        held = array.read() as number[][];
        return { asked: "checkForWin(card)", result, wins: Boolean(result) };
      },
      marks: () => held.flat().map((number) => number === 0),
      state: () => held,
    };
  },
} satisfies Adapter;
