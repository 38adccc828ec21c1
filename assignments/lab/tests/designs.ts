// All that the checks know of the three programs, which is how each is asked for a win.
import type { Handle, Session } from "@bingo-kit/grader/checks";

export interface Design {
  id: string;
  board: string;
  /** The student's own function that the board must ask. */
  winFinder: string;
  /** What holds that function. */
  ownerIn: (program: Session) => Handle;
  /** What that function says with a win, and without one. */
  win: unknown;
  noWin: unknown;
}

function methodsOf(program: Session, path: string, className: string): Handle {
  return program.load(path).getClass(className).get("prototype") as Handle;
}

export const GRID: Design = {
  id: "grid",
  board: "GridBoard",
  winFinder: "checkForWin",
  ownerIn: (program) => program.load("grid/src/Bingo.ts"),
  win: 1,
  noWin: 0,
};

export const FIELDS: Design = {
  id: "fields",
  board: "FieldsBoard",
  winFinder: "gotBingo",
  ownerIn: (program) => methodsOf(program, "fields/src/BingoCard.ts", "BingoCard"),
  win: true,
  noWin: false,
};

export const OBJECTS: Design = {
  id: "objects",
  board: "ObjectsBoard",
  winFinder: "isWinner",
  ownerIn: (program) => methodsOf(program, "objects/src/Player.ts", "Player"),
  win: true,
  noWin: false,
};
