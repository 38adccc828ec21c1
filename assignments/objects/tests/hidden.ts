import { task } from "@bingo-kit/grader/checks";
import { expectEveryoneMarked, expectNamedOnce, expectNamesToldApart } from "./bingo.ts";
import { expectEveryCopyMarked } from "./card.ts";
import { CARD, IS_WINNER, PLAYER } from "./classes.ts";
import { diagnoseRepeats } from "./hints/bingo.ts";
import { expectEachCardJudged } from "./player.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["marks-every-copy", 3, "markNumber marks every cell of a repeated number", expectEveryCopyMarked],
  ]),
  ...task(2, [
    ["judges-each-card", 6, "isWinner judges each card on its own", expectEachCardJudged],
  ], { uses: [CARD] }),
  ...task(3, [
    ["marks-for-everyone", 4, "play marks the number for every player", expectEveryoneMarked],
    ["names-a-player-once", 4, "a player with two winning cards is named once", expectNamedOnce, { diagnose: diagnoseRepeats }],
    ["tells-names-apart", 3, "play gives each winner's name whole, whatever its text", expectNamesToldApart],
  ], { uses: [CARD, IS_WINNER, PLAYER] }),
];
