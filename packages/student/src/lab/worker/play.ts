// Runs a student's board through its interface. It judges nothing: the checks do that.
import {
  boardFileOf,
  sourceFiles,
  type Assignment,
  type Files,
  type OwnProgram,
} from "@bingo-kit/assignment";
import type { Shown } from "@bingo-kit/basics";
import { describeFault, ShownValues, withoutPrivateNames } from "@bingo-kit/coach";
import type { Card, Marks } from "@bingo-kit/core";
import { programOf } from "@bingo-kit/grader/editing";
import { Fault, type Session } from "@bingo-kit/sandbox";

const TEST_RUNNER = "your-test.ts";

export interface Subject {
  assignment: Assignment;
  files: Files;
  program: OwnProgram;
}

/** A board after one call. */
export interface Frame {
  marks: Marks;
  hasWon: boolean;
  state: Shown;
}

export interface Playthrough {
  /** The first is from before any call. */
  frames: Frame[];
  /** What stopped the board after its last frame. */
  fault?: string;
}

export async function play(
  { assignment, files, program }: Subject,
  card: Card,
  balls: number[],
): Promise<Playthrough> {
  // Otherwise, fields whose names begin with # could not be shown.
  const opened = sourceFiles(files).map(withoutPrivateNames);
  const openFiles = Object.fromEntries(opened.map(({ path, text }) => [path, text]));
  const shown = new ShownValues();
  const frames: Frame[] = [];
  const fault = await faultIn(assignment, openFiles, (session) => {
    const board = session.load(boardFileOf(program)).construct(program.board, card);
    const look = (): Frame => ({
      marks: card.map((numbers, row) =>
        board.callEach(numbers.map((_, column) => ["isMarked", [row, column]])).map(Boolean),
      ),
      hasWon: Boolean(board.call("hasWon")),
      state: shown.of(board.read()),
    });
    frames.push(look());
    for (const ball of balls) {
      board.call("call", ball);
      frames.push(look());
    }
  });
  return { frames, fault };
}

/** What the student's own test throws on this board, if anything. */
export function runOwnTest({ assignment, files, program }: Subject): Promise<string | undefined> {
  const runner = `import { ${program.board} } from "./${boardFileOf(program)}";
import { testBoard } from "./src/testBoard.ts";
export const yourTest = () => testBoard((numbers) => new ${program.board}(numbers));`;
  return faultIn(assignment, { ...files, [TEST_RUNNER]: runner }, (session) =>
    session.load(TEST_RUNNER).call("yourTest"),
  );
}

/** Runs the work as the checks do, without its try-out code. Gives what stopped it, if anything did. */
async function faultIn(
  assignment: Assignment,
  files: Files,
  action: (session: Session) => unknown,
): Promise<string | undefined> {
  try {
    const program = await programOf(assignment, files);
    await program.run({ seed: 1, onRemark: () => undefined }, action);
    return undefined;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const places = error.places.filter(({ path }) => path !== TEST_RUNNER);
    return describeFault({ message: error.message, places });
  }
}
