import { task } from "@bingo-kit/grader/checks";
import { expectEveryBall } from "./draws.ts";
import { expectFurtherGames } from "./playing.ts";
import { expectAnyBoard } from "./printing.ts";
import { expectAnyFileRead } from "./reading.ts";
import { HIGHEST_BALL } from "./rules.ts";
import { expectAnyGameShown } from "./summary.ts";
import { expectCardUnchanged, expectCrowdedMisses, expectWinsAmongMarks } from "./wins.ts";

// prettier-ignore
export default [
  ...task(1, [["reads-any-card", 3, "fillCard reads whichever file it is given", expectAnyFileRead]]),
  ...task(2, [["prints-any-card", 2, "printCard prints any card, with a mark in any cell", expectAnyBoard]]),
  ...task(3, [
    ["wins-only-on-lines", 3, "checkForWin finds no win on a crowded card with no line", expectCrowdedMisses],
    ["wins-among-other-marks", 3, "checkForWin finds a line among other marks", expectWinsAmongMarks],
    ["leaves-card-unchanged", 2, "checkForWin leaves the card as it was", expectCardUnchanged],
  ]),
  ...task(4, [
    ["draws-from-1-to-75", 5, `playGame can draw every ball from 1 to ${HIGHEST_BALL}, and no other`, expectEveryBall],
    ["plays-again", 2, "playGame starts afresh each time it is called", expectFurtherGames],
  ]),
  ...task(5, [["plays-the-card-in-the-file", 2, "main plays whichever card is in bingo.in", expectAnyGameShown]]),
];
