import { task } from "@bingo-kit/grader/checks";
import { expectEveryBall } from "./draws.ts";
import { expectEveryNumber } from "./new-cards.ts";
import { HIGHEST_BALL } from "./rules.ts";
import { expectCrowdedMisses, expectTwoLinesWin } from "./wins.ts";

// prettier-ignore
export default [
  ...task(1, [["uses-the-whole-range", 6, "every number of a column's range can come up", expectEveryNumber]]),
  ...task(2, [
    ["wins-only-on-lines", 3, "gotBingo is false for a crowded card with no line", expectCrowdedMisses],
    ["wins-on-two-lines", 4, "gotBingo is true for two lines, and changes nothing", expectTwoLinesWin],
  ]),
  ...task(3, [["draws-from-1-to-75", 5, `playGame can draw every ball from 1 to ${HIGHEST_BALL}`, expectEveryBall]]),
];
