import { task } from "@bingo-kit/grader/checks";
import { expectEveryCopyMarked, expectOwnMarks } from "./card.ts";
import { expectEveryoneMarked, expectNamedOnce, expectNamesToldApart } from "./game.ts";
import { expectEachCardJudged } from "./player.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["marks-every-copy", 4, "markNumber marks every cell of a repeated number", expectEveryCopyMarked],
    ["keeps-its-own-marks", 4, "marks stay, and belong to one card", expectOwnMarks],
  ]),
  ...task(2, [["judges-each-card", 6, "isWinner judges each card on its own", expectEachCardJudged]]),
  ...task(3, [
    ["marks-for-everyone", 4, "play marks the number for every player", expectEveryoneMarked],
    ["names-a-player-once", 4, "a player with two winning cards is named once", expectNamedOnce],
    ["tells-names-apart", 3, "a name inside another name is still given", expectNamesToldApart],
  ]),
];
