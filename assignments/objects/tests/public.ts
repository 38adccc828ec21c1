import { task, typeCheck } from "@bingo-kit/grader/checks";
import * as card from "./card.ts";
import { expectAllNamed, expectNoStraySpaces, expectPlayingOn, expectWinnerNamed } from "./game.ts";
import * as player from "./player.ts";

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
    ["sees-direct-marks", 3, "isWinner sees marks that were made directly on a card", player.expectDirectMarksSeen],
  ]),
  ...task(3, [
    ["names-the-winner", 9, 'play returns "" until someone wins, and then the name', expectWinnerNamed],
    ["names-all-winners", 6, "play names all who win together, in order", expectAllNamed],
    ["has-no-stray-spaces", 3, "play puts one space between names, and none around them", expectNoStraySpaces],
    ["plays-on-after-a-win", 3, "after a win, play returns everyone who has won by then", expectPlayingOn],
  ]),
  typeCheck({ task: 4, points: 5 }),
];
