import type { Board, MakeBoard } from "./Board";
import { SAMPLE_CARD } from "./sampleCard";

const INDEXES = [0, 1, 2, 3, 4];
const NOT_ON_THE_CARD = 1;

export function testBoard(makeBoard: MakeBoard): void {
  for (const ball of [...SAMPLE_CARD.flat(), NOT_ON_THE_CARD]) {
    const board = makeBoard(SAMPLE_CARD);
    board.call(ball);
    expectOnlyMarked(board, ball);
    board.call(ball);
    expectOnlyMarked(board, ball);
  }
  for (const balls of winningBalls()) {
    for (const last of balls) {
      expectWinOnLast(makeBoard(SAMPLE_CARD), balls, last);
    }
  }
}

function expectOnlyMarked(board: Board, ball: number): void {
  for (const row of INDEXES) {
    for (const column of INDEXES) {
      const what = `isMarked(${row}, ${column}) after ball ${ball}`;
      expectEqual(what, board.isMarked(row, column), SAMPLE_CARD[row][column] === ball);
    }
  }
}

function winningBalls(): number[][] {
  return [
    ...SAMPLE_CARD,
    ...INDEXES.map((column) => SAMPLE_CARD.map((numbers) => numbers[column])),
    INDEXES.map((step) => SAMPLE_CARD[step][step]),
    INDEXES.map((step) => SAMPLE_CARD[step][4 - step]),
    [SAMPLE_CARD[0][0], SAMPLE_CARD[0][4], SAMPLE_CARD[4][0], SAMPLE_CARD[4][4]],
  ];
}

function expectWinOnLast(board: Board, balls: number[], last: number): void {
  const others = balls.filter((ball) => ball !== last);
  for (const ball of others) {
    board.call(ball);
  }
  expectEqual(`hasWon() after only ${others.join(" ")}`, board.hasWon(), false);
  board.call(last);
  expectEqual(`hasWon() after ${balls.join(" ")}`, board.hasWon(), true);
}

function expectEqual(what: string, actual: boolean, expected: boolean): void {
  if (actual !== expected) {
    throw new Error(`${what}: expected ${String(expected)}, got ${String(actual)}`);
  }
}
