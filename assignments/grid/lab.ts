// How the lab plays a card on a student's program. Their playGame marks, and their checkForWin is asked.
import type { Adapter } from "@bingo-kit/student";
import { KINDS, NO_WIN, PATTERNS, winsOn } from "./tests/rules.ts";

export default {
  patterns: PATTERNS,
  rightResults(card) {
    const wins = winsOn(card);
    return wins.length > 0 ? wins : [NO_WIN];
  },
  jobs: { store: /^fillCard$/, mark: /^playGame$/, win: /^checkForWin$/ },
  noHelpers: /^printCard$/,
  playGame(program, card, randomValues) {
    const [bingo, array] = [program.load("src/Bingo.ts"), program.store(card)];
    // The game ends soon, whether it asks before its first ball or only after.
    let asked = 0;
    bingo.stage("checkForWin", () => (asked++ === 0 ? NO_WIN : KINDS[0].code));
    program.seed(1, randomValues);
    bingo.call("playGame", array);
    return (array.read() as unknown[][]).flat();
  },
  start(program, card, marked) {
    const bingo = program.load("src/Bingo.ts");
    let held: readonly (readonly unknown[])[] = card;
    return {
      call(ball) {
        const array = program.store(
          held.map((cells, row) =>
            cells.map((cell, column) => (cell === ball ? marked[row * 5 + column] : cell)),
          ),
        );
        const result = bingo.call("checkForWin", array);
        held = array.read() as unknown[][];
        return { asked: "checkForWin(card)", result, wins: Boolean(result) };
      },
      marks: () => held.flat().map((cell, at) => cell !== card.flat()[at]),
      state: () => held,
    };
  },
} satisfies Adapter;
