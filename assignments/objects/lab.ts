// How the lab plays a card on a student's program: one player holds it, in their Bingo.
import { ALL_CELLS, range } from "@bingo-kit/core";
import type { Adapter } from "@bingo-kit/lab";
import { HIGHEST_NUMBER, isWin, WINNING_PATTERNS } from "./tests/rules.ts";

export default {
  patterns: WINNING_PATTERNS,
  rightResults: (card) => [isWin(card.flat().map((number) => number === 0)) ? "Player1" : ""],
  jobs: { store: /^Card$/, mark: /^markNumber$/, win: /^(isWinner|play)$/ },
  noHelpers: /^get(Name|Cards)$/,
  start(program, numbers, isTrial) {
    const cards = program.load("src/Card.ts");
    const card = cards.construct("Card", numbers);
    const unused = range(1, HIGHEST_NUMBER).filter((number) => !numbers.flat().includes(number));
    const idle = (): unknown =>
      cards.construct(
        "Card",
        numbers.map(() => unused.splice(0, 5)),
      );
    const held = isTrial ? [idle(), card, idle()] : [card];
    const where = isTrial ? "when it is the second of Player1's three cards, " : "";
    const player = program.load("src/Player.ts").construct("Player", "Player1", held);
    const bingo = program.load("src/Bingo.ts").construct("Bingo", [player]);
    return {
      call(ball) {
        const result = bingo.call("play", ball);
        return {
          asked: `${where}bingo.play(${ball})`,
          result,
          wins: String(result).includes("Player1"),
        };
      },
      marks: () => card.callEach(ALL_CELLS.map((cell) => ["isMarked", cell])).map(Boolean),
      state: () => bingo.read(),
    };
  },
} satisfies Adapter;
