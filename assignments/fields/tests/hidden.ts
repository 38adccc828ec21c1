import { task } from "@bingo-kit/grader/checks";
import { expectEveryNumber } from "./constructor.ts";
import { expectNothingElseWins, expectWinsAmongOtherMarks } from "./got-bingo.ts";
import { diagnoseGap } from "./hints/constructor.ts";
import { diagnoseBallRange } from "./hints/play-game.ts";
import { expectEveryBall } from "./play-game.ts";
import { HIGHEST_BALL } from "./rules.ts";
import { CONSTRUCTOR, GOT_BINGO } from "./stand-ins.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["uses-the-whole-range", 6, "every number of a column's range can come up", expectEveryNumber, { diagnose: diagnoseGap }],
  ]),
  ...task(2, [
    ["wins-only-on-lines", 3, "gotBingo is false for a crowded card with no line", expectNothingElseWins],
    ["wins-on-two-lines", 4, "gotBingo is true for two lines, and changes nothing", expectWinsAmongOtherMarks],
  ], { uses: [CONSTRUCTOR] }),
  ...task(3, [
    ["draws-from-1-to-75", 5, `playGame can draw every ball from 1 to ${HIGHEST_BALL}`, expectEveryBall, { diagnose: diagnoseBallRange }],
  ], { uses: [CONSTRUCTOR, GOT_BINGO] }),
];
