// Task 1: the student's test must accept a right board, and catch the wrong ones.
import { ALL_CELLS, drawCard, withZeros } from "@bingo-kit/core";
import {
  block,
  fail,
  Fault,
  passes,
  show,
  type Context,
  type Handle,
  type Row,
} from "@bingo-kit/grader/checks";
import { IdleBoard, RightBoard, WRONG_BOARDS } from "./model-boards.ts";
import { isLegalCard } from "./rules.ts";

const FIRST_CHECK = "accepts-a-right-board";

interface Trial {
  /** What the test threw. */
  rejection?: Fault;
  /** The last thing that the test asked a board, with that board and its answer. */
  lastQuestion?: string;
}

/** Runs the student's test on boards of this class. */
function tryTest({ program }: Context, Board: typeof RightBoard): Trial {
  const trial: Trial = {};

  function makeBoard(card: unknown): Handle {
    if (!isLegalCard(card))
      fail(`Your test gave makeBoard a card that breaks the handout's rules: ${show(card)}`);
    const board = new Board(card);
    const answer = (question: string, value: boolean): boolean => {
      const drawn = drawCard(withZeros(card, board.marks));
      trial.lastQuestion = `${drawn}\nYour test's last question was ${question}, and the board rightly said ${String(value)}.`;
      return value;
    };
    const inSandbox = program.store({});
    inSandbox.stage("call", (ball: number) => board.call(ball));
    inSandbox.stage("hasWon", () => answer("hasWon()", board.hasWon()));
    inSandbox.stage("isMarked", (row: number, column: number) => {
      const question = `isMarked(${show(row)}, ${show(column)})`;
      if (!ALL_CELLS.some((cell) => cell[0] === row && cell[1] === column))
        fail(`Your test asked ${question}, but rows and columns go from 0 to 4.`);
      return answer(question, board.isMarked(row, column));
    });
    return inSandbox;
  }

  const tests = program.load("src/testBoard.ts");
  const holder = program.store({});
  holder.stage("makeBoard", makeBoard);
  try {
    tests.call("testBoard", holder.get("makeBoard"));
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "threw") throw error;
    trial.rejection = error;
  }
  return trial;
}

function expectRightBoardAccepted(context: Context): void {
  const { rejection, lastQuestion } = tryTest(context, RightBoard);
  if (!rejection) return;
  // It threw before it asked anything, so the board is not the cause.
  if (!lastQuestion) throw rejection;
  fail(`Your test rejects a right board.\n${lastQuestion}\nThen ${rejection.message}`, {
    // The line of the test says more than the line of the helper that threw for it.
    places: rejection.places.toReversed(),
  });
}

function expectCaught(context: Context, Board: typeof RightBoard, hint: string): void {
  // A test that always throws would catch every board.
  if (!passes(() => context.once(expectRightBoardAccepted)))
    block("This counts once your test accepts a right board.", FIRST_CHECK);
  if (!tryTest(context, Board).rejection)
    fail("This board has a bug, and your test threw no error.", { hint });
}

function expectRightToldFromIdle(context: Context): void {
  context.once(expectRightBoardAccepted);
  expectCaught(context, IdleBoard, "Does your test call a ball, and then look at its cell?");
}

// prettier-ignore
export const TEST_ROWS: Row[] = [
  [FIRST_CHECK, 1, "testBoard accepts a right board, and not one that does nothing", expectRightToldFromIdle],
  ...WRONG_BOARDS.map(({ id, bug, hint, Board }, index): Row => {
    const title = `testBoard catches wrong board ${index + 1}`;
    return [id, 3, title, (context) => expectCaught(context, Board, hint), { passedTitle: `${title}: ${bug}` }];
  }),
];
