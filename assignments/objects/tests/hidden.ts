import { task, type Context } from "@bingo-kit/grader/checks";
import { expectEveryCopyMarked, expectOwnMarks } from "./card.ts";
import { expectEveryoneMarked, expectGame } from "./game.ts";
import { expectEachCardJudged } from "./player.ts";
import { dealCards } from "./rules.ts";

function expectNamedOnce(context: Context): void {
  const [a, b] = dealCards(context);
  expectGame(context, { Ada: [a, a], Bo: [b] }, a[2]);
  expectGame(context, { Ada: [b], Bo: [b, a] }, a[2]);
}

function expectNamesToldApart(context: Context): void {
  const [a] = dealCards(context);
  expectGame(context, { Player10: [a], Player1: [a] }, a[2]);
  expectGame(context, { MaryAnn: [a], Ann: [a], Anna: [a] }, a[2]);
}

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
