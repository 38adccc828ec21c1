import { task, typeCheck, type Context } from "@bingo-kit/grader/checks";
import * as card from "./card.ts";
import { expectGame, expectNoStraySpaces } from "./game.ts";
import * as player from "./player.ts";
import { dealCards } from "./rules.ts";

function expectWinnerNamed(context: Context): void {
  const [a, b] = dealCards(context);
  expectGame(context, { Player1: [a] }, [b[0][0], a[1][0], ...a[1]], "timing");
  expectGame(context, { Player1: [a], Player2: [b] }, a[3], "timing");
  expectGame(context, { Player1: [a], Player2: [b] }, [...a[0].slice(1), ...b[2]], "timing");
}

function expectAllNamed(context: Context): void {
  const [a, b] = dealCards(context);
  expectGame(context, { Player1: [a], Player2: [a] }, a[2], "listing");
  expectGame(context, { Zed: [a], Max: [b], Ada: [a], Kim: [a], Lou: [b] }, a[1], "listing");
}

function expectPlayingOn(context: Context): void {
  const [a, b, c] = dealCards(context);
  expectGame(context, { Ada: [a], Bo: [b], Cy: [c] }, [...b[1], b[1][0], ...c[2], ...a[3]]);
}

// prettier-ignore
export default [
  ...task(1, [
    ["gives-its-numbers", 4, "getNumber gives the number in each cell", card.expectNumbers],
    ["counts-from-zero", 4, "rows and columns start at 0", card.expectCountingFromZero],
    ["marks-a-number", 7, "markNumber marks that number's cell, and changes no other", card.expectMarks, { diagnose: card.diagnoseMarks }],
    ["keeps-marked-numbers", 4, "getNumber still gives a number after it is marked", card.expectNumbersKept],
    ["leaves-callers-array", 3, "the caller's array is not changed", card.expectArrayUnchanged],
  ]),
  ...task(2, [
    ["keeps-name-and-cards", 5, "getName and getCards give what the player was given", player.expectNameAndCards],
    ["marks-all-cards", 5, "Player's markNumber marks all the player's cards", player.expectAllCardsMarked],
    ["wins-on-any-row", 8, "isWinner is true once any row is full", player.expectRowsWin, { diagnose: player.diagnoseRows }],
    ["wins-only-on-rows", 6, "a column, a diagonal or part of a row does not win", player.expectOnlyRowsWin, { diagnose: player.diagnoseColumns }],
    ["sees-direct-marks", 3, "isWinner sees marks that were made directly on a card", (context) => player.expectWinWhenFull(context, true)],
  ]),
  ...task(3, [
    ["names-the-winner", 9, 'play returns "" until someone wins, and then the name', expectWinnerNamed],
    ["names-all-winners", 6, "play names all who win together, in order", expectAllNamed],
    ["has-no-stray-spaces", 3, "play puts one space between names, and none around them", expectNoStraySpaces],
    ["plays-on-after-a-win", 3, "after a win, play returns everyone who has won by then", expectPlayingOn],
  ]),
  typeCheck({ task: 4, points: 5 }),
];
