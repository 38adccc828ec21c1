// Random games on random cards, against a model of the rules, with Node's assert.
import assert from "node:assert";
import type { MakeBoard } from "./Board";

const FIVE = [0, 1, 2, 3, 4];

function shuffle(items: number[]): number[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

export const testBoard = (makeBoard: MakeBoard): void => {
  const columns = FIVE.map((at) => shuffle(FIVE.map((step) => at * 15 + step * 3 + 2)));
  const card = FIVE.map((row) => columns.map((column) => column[row]));
  const patterns = [
    ...card,
    ...columns,
    FIVE.map((at) => card[at][at]),
    FIVE.map((at) => card[at][4 - at]),
    [0, 4].flatMap((row) => [card[row][0], card[row][4]]),
  ];
  for (const pattern of patterns) {
    for (const last of pattern) {
      const board = makeBoard(card);
      const called = new Set<number>();
      const others = shuffle(pattern.filter((ball) => ball !== last));
      for (const ball of [75, ...others, others[0], last]) {
        board.call(ball);
        called.add(ball);
        assert.strictEqual(board.hasWon(), called.has(last));
      }
      assert.deepStrictEqual(
        FIVE.map((row) => FIVE.map((column) => board.isMarked(row, column))),
        card.map((numbers) => numbers.map((number) => called.has(number))),
      );
    }
  }
};
