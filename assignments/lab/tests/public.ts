import { task, type Context, type Row } from "@bingo-kit/grader/checks";
import {
  expectCalledBallsMarked,
  expectNoOtherWins,
  expectOwnMarks,
  expectProgramAsked,
  expectRepeatsHarmless,
  expectWinsOn,
} from "./boards.ts";
import { FIELDS, GRID, OBJECTS, type Design } from "./designs.ts";
import { COLUMNS, CORNERS, DIAGONALS, ROWS } from "./rules.ts";
import { TEST_ROWS } from "./testing.ts";

type BoardRow = [
  id: string,
  points: number,
  title: string,
  run: (context: Context, design: Design) => void,
];

function rowsFor(design: Design): Row[] {
  // prettier-ignore
  const rows: BoardRow[] = [
    ["marks", 5, "marks the balls that are called, and no others", expectCalledBallsMarked],
    ["repeats", 2, "keeps a mark when its ball is called again", expectRepeatsHarmless],
    ["own-marks", 3, "has its own marks, and leaves the caller's array alone", expectOwnMarks],
    ["rows", 2, "wins on each row, and no sooner", expectWinsOn(ROWS)],
    ["columns", 2, "wins on each column, and no sooner", expectWinsOn(COLUMNS)],
    ["diagonals", 2, "wins on each diagonal, and no sooner", expectWinsOn(DIAGONALS)],
    ["corners", 3, "wins on the four corners", expectWinsOn([CORNERS])],
    ["no-other-win", 2, "wins on nothing else", expectNoOtherWins],
    ["asks", 4, `leaves it to your ${design.winFinder} to find a win`, expectProgramAsked],
  ];
  return rows.map(([id, points, title, run]) => [
    `${design.id}-${id}`,
    points,
    `${design.board} ${title}`,
    (context) => run(context, design),
  ]);
}

export default [
  ...task(1, TEST_ROWS),
  ...task(2, rowsFor(GRID)),
  ...task(3, rowsFor(FIELDS)),
  ...task(4, rowsFor(OBJECTS)),
];
