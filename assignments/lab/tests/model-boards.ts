// The boards that a student's test is tried on. They stay outside the sandbox, where it cannot read them.
import { covers, SIZE, without, type Card, type Cell } from "@bingo-kit/core";
import { COLUMNS, CORNERS, DIAGONALS, marksAfter, PATTERNS, ROWS, type Pattern } from "./rules.ts";

export class RightBoard {
  marks: Cell[] = [];

  constructor(readonly card: Card) {}

  call(ball: number): void {
    this.marks.push(...marksAfter(this.card, [ball]));
  }

  isMarked(row: number, column: number): boolean {
    return covers(this.marks, [[row, column]]);
  }

  hasWon(): boolean {
    return PATTERNS.some((pattern) => covers(this.marks, pattern));
  }
}

interface WrongBoard {
  id: string;
  /** Shown once the board is caught. */
  bug: string;
  /** Shown until then. */
  hint: string;
  Board: typeof RightBoard;
}

export class IdleBoard extends RightBoard {
  override call(): void {
    // It marks nothing, so any test that looks at a mark or a win catches it.
  }
}

/** A board that looks for other patterns in the place of some of the right ones. */
function winningOn(others: Pattern[], inPlaceOf: Pattern[]): typeof RightBoard {
  const patterns = [...PATTERNS.filter((pattern) => !inPlaceOf.includes(pattern)), ...others];
  return class extends RightBoard {
    override hasWon(): boolean {
      return patterns.some((pattern) => covers(this.marks, pattern));
    }
  };
}

const LAST = SIZE - 1;

export const WRONG_BOARDS: WrongBoard[] = [
  {
    id: "catches-wrong-board-1",
    bug: "it never marks column O",
    hint: "Does your test mark every cell of the card?",
    Board: class extends RightBoard {
      override call(ball: number): void {
        super.call(ball);
        this.marks = without(this.marks, COLUMNS[LAST]);
      }
    },
  },
  {
    id: "catches-wrong-board-2",
    bug: "its isMarked swaps the row and the column",
    hint: "After one ball, does your test ask isMarked about all the cells?",
    Board: class extends RightBoard {
      override isMarked(row: number, column: number): boolean {
        return super.isMarked(column, row);
      }
    },
  },
  {
    id: "catches-wrong-board-3",
    bug: "a second call of a ball takes its mark away",
    hint: "Which balls do the rules allow after the first one?",
    Board: class extends RightBoard {
      override call(ball: number): void {
        const cells = marksAfter(this.card, [ball]);
        if (covers(this.marks, cells)) this.marks = without(this.marks, cells);
        else super.call(ball);
      }
    },
  },
  {
    id: "catches-wrong-board-4",
    bug: "a ball that is not on the card marks the last cell",
    hint: "Most balls are not on the card. Does your test look at every cell after one of those?",
    Board: class extends RightBoard {
      override call(ball: number): void {
        super.call(this.card.flat().includes(ball) ? ball : this.card[LAST][LAST]);
      }
    },
  },
  {
    id: "catches-wrong-board-5",
    bug: "its last row never wins",
    hint: "A loop may stop too soon. Does your test try every line, each on a new board?",
    Board: winningOn([], [ROWS[LAST]]),
  },
  {
    id: "catches-wrong-board-6",
    bug: "a column wins without its last cell",
    hint: "Does your test ask hasWon when a line is one ball short, for each kind of line?",
    Board: winningOn(
      COLUMNS.map((cells) => cells.slice(0, LAST)),
      COLUMNS,
    ),
  },
  {
    id: "catches-wrong-board-7",
    bug: "the diagonal from the top right never wins",
    hint: "How many lines are neither a row nor a column?",
    Board: winningOn([], [DIAGONALS[1]]),
  },
  {
    id: "catches-wrong-board-8",
    bug: "the corners win without the bottom left one",
    hint: "In how many ways can the corners be one ball short?",
    Board: winningOn([without(CORNERS, [[LAST, 0]])], [CORNERS]),
  },
];
