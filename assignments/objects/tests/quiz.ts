// The call that the quiz's tracing questions are about.
import { ALL_CELLS, drawCard, range, seededRandom, shuffled, withZeros } from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";

function askingAPlayer(seed: number): SmallCall {
  const random = seededRandom(seed);
  const hand = [0, 25].map((first) => ({
    numbers: range(0, 4).map((row) => range(1, 5).map((column) => first + row * 5 + column)),
    marks: shuffled(ALL_CELLS, random).slice(0, 12 + random(8)),
  }));
  const calls = hand.flatMap(({ numbers, marks }) =>
    marks.map(([row, column]) => numbers[row][column]),
  );
  const drawn = hand.map(({ numbers, marks }) => drawCard(withZeros(numbers, marks)));
  return {
    name: "isWinner",
    needs: [
      "gives-its-numbers",
      "counts-from-zero",
      "marks-a-number",
      "keeps-marked-numbers",
      "keeps-name-and-cards",
      "marks-all-cards",
    ],
    setup: `import { Card } from "./src/Card";
import { Player } from "./src/Player";
const player = new Player("Ada", ${JSON.stringify(hand.map(({ numbers }) => numbers))}.map((numbers) => new Card(numbers)));
for (const number of [${calls.join()}]) player.markNumber(number);`,
    call: "player.isWinner()",
    shown: `A player has these two cards, in this order. X is a marked cell.\n${drawn.join("\n\n")}`,
  };
}

export default [askingAPlayer];
