// Tasks 2 to 4: one set of checks, for any board.
import {
  ALL_CELLS,
  covers,
  CROWDED_MISSES,
  drawCard,
  randomCard,
  range,
  seededRandom,
  shuffled,
  without,
  withZeros,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import {
  expectEqual,
  expectGames,
  fail,
  given,
  show,
  type Advice,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import type { Design } from "./designs.ts";
import { ballsIn, GAME, isWin, marksAfter, ROWS, type Pattern } from "./rules.ts";

function cardFor({ seed }: Context): Card {
  return randomCard(GAME, seededRandom(seed));
}

function newBoard({ program }: Context, { id, board }: Design, numbers: Card | Handle): Handle {
  return program.load(`${id}/src/${board}.ts`).construct(board, numbers);
}

function callBalls(board: Handle, balls: readonly number[]): void {
  board.callEach(balls.map((ball) => ["call", [ball]]));
}

function describeGame(card: Card, balls: readonly number[]): string {
  const marked = drawCard(withZeros(card, marksAfter(card, balls)));
  return `${marked}\nBalls called: ${balls.join(", ") || "none"}`;
}

function expectMarks(board: Handle, marks: readonly Cell[], advice?: Advice): void {
  const answers = board.callEach(ALL_CELLS.map((cell) => ["isMarked", cell]));
  for (const [index, cell] of ALL_CELLS.entries()) {
    const expected = covers(marks, [cell]);
    if (answers[index] === expected) continue;
    // Asked once more, alone, so that this is the call to step through.
    board.call("isMarked", ...cell);
    expectEqual(`isMarked(${cell.join(", ")})`, answers[index], expected, advice);
  }
}

/** Looks at every cell of a new board, and again after each ball. */
function expectMarksInGame(context: Context, design: Design, balls: number[]): void {
  const card = cardFor(context);
  expectGames(context, [{ steps: balls }], ({ steps }) => {
    const called: number[] = [];
    given(() => describeGame(card, called));
    const board = newBoard(context, design, card);
    expectMarks(board, []);
    for (const ball of steps) {
      called.push(ball);
      board.call("call", ball);
      expectMarks(board, marksAfter(card, called));
    }
  });
}

export function expectCalledBallsMarked(context: Context, design: Design): void {
  const balls = shuffled(range(1, GAME.balls), seededRandom(context.seed));
  expectMarksInGame(context, design, balls);
}

export function expectRepeatsHarmless(context: Context, design: Design): void {
  const balls = cardFor(context).flat();
  expectMarksInGame(
    context,
    design,
    balls.flatMap((ball) => [ball, ball]),
  );
}

export function expectOwnMarks(context: Context, design: Design): void {
  const card = cardFor(context);
  const [ball] = card[0];
  given(
    () => `${drawCard(card)}\nTwo boards are made from this array. The first gets ball ${ball}.`,
  );
  const numbers = context.program.store(card);
  const first = newBoard(context, design, numbers);
  const second = newBoard(context, design, numbers);
  first.call("call", ball);
  expectEqual("the caller's array", numbers.read(), card, {
    hint: "Does your board copy each row, or only the list of rows?",
  });
  expectEqual("the first board's isMarked(0, 0)", first.call("isMarked", 0, 0), true);
  expectEqual("the second board's isMarked(0, 0)", second.call("isMarked", 0, 0), false, {
    hint: "Are the marks in something static, or outside the class, which all boards share?",
  });
}

/** Marks each set of cells on a new board, and asks it before and after. */
function expectVerdicts(context: Context, design: Design, markings: readonly Pattern[]): void {
  const card = cardFor(context);
  const games = markings.map((cells) => ({ steps: ballsIn(card, cells) }));
  expectGames(context, games, ({ steps }) => {
    const called: number[] = [];
    given(() => describeGame(card, called));
    const board = newBoard(context, design, card);
    expectEqual("hasWon()", board.call("hasWon"), false);
    called.push(...steps);
    callBalls(board, steps);
    expectEqual("hasWon()", board.call("hasWon"), isWin(marksAfter(card, steps)));
  });
}

/** Each pattern wins, and still does after another ball. With any one cell short, it does not. */
export function expectWinsOn(patterns: Pattern[]): (context: Context, design: Design) => void {
  const markings = patterns.flatMap((cells) => [
    cells,
    [...cells, ...without(ALL_CELLS, cells).slice(0, 1)],
    ...cells.map((cell) => without(cells, [cell])),
  ]);
  return (context, design) => expectVerdicts(context, design, markings);
}

export function expectNoOtherWins(context: Context, design: Design): void {
  const misses = CROWDED_MISSES.filter((cells) => !isWin(cells));
  // The full card is there so that a board which never wins earns nothing.
  expectVerdicts(context, design, [...misses, ALL_CELLS]);
}

/** The student's function is made to say the opposite of the truth, and the board must follow it. */
export function expectProgramAsked(context: Context, design: Design): void {
  const { program } = context;
  const { winFinder, win, noWin } = design;
  const card = cardFor(context);
  const trials = [
    { cells: ROWS[0].slice(1), answer: win },
    { cells: ALL_CELLS, answer: noWin },
  ];
  for (const { cells, answer } of trials) {
    program.restart();
    design.ownerIn(program).stage(winFinder, () => answer);
    const board = newBoard(context, design, card);
    callBalls(board, ballsIn(card, cells));
    const hasWon = board.call("hasWon");
    if (Boolean(hasWon) === (answer === win)) continue;
    fail(
      `The check made your ${winFinder} always return ${show(answer)}, and hasWon() still gave ${show(hasWon)}.`,
      {
        hint: `Does hasWon only ask ${winFinder}? Is every way to win in your program, and none in the board?`,
      },
    );
  }
}
