import { task } from "@bingo-kit/grader/checks";
import { expectCardUnchanged, expectCrowdsLose, expectWinsAmongMarks } from "./check-for-win.ts";
import { expectAnyFileRead } from "./fill-card.ts";
import { expectCardInFilePlayed } from "./main.ts";
import { expectEveryBall, expectNothingKept } from "./play-game.ts";
import { expectAnyCardPrinted } from "./print-card.ts";
import { HIGHEST_BALL } from "./rules.ts";
import { USED_BY_MAIN, USED_BY_PLAY_GAME } from "./stand-ins.ts";

// prettier-ignore
export default [
  ...task(1, [["reads-any-card", 3, "fillCard reads whichever file it is given", expectAnyFileRead]]),
  ...task(2, [["prints-any-card", 2, "printCard prints any card, with a mark in any cell", expectAnyCardPrinted]]),
  ...task(3, [
    ["wins-only-on-lines", 3, "checkForWin finds no win on a crowded card with no line", expectCrowdsLose],
    ["wins-among-other-marks", 3, "checkForWin finds a line among other marks", expectWinsAmongMarks],
    ["leaves-card-unchanged", 2, "checkForWin leaves the card as it was", expectCardUnchanged],
  ]),
  ...task(4, [
    ["draws-from-1-to-75", 5, `playGame can draw every ball from 1 to ${HIGHEST_BALL}, and no other`, expectEveryBall],
    ["plays-again", 2, "playGame starts afresh each time it is called", expectNothingKept],
  ], { uses: USED_BY_PLAY_GAME }),
  ...task(5, [
    ["plays-the-card-in-the-file", 2, "main plays whichever card is in bingo.in", expectCardInFilePlayed],
  ], { uses: USED_BY_MAIN }),
];
