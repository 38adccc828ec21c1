import { task, typeCheck } from "@bingo-kit/grader/checks";
import * as bingo from "./bingo.ts";
import * as card from "./card.ts";
import { CARD, IS_WINNER, PLAYER } from "./classes.ts";
import { diagnoseListing, diagnoseRepeats } from "./hints/bingo.ts";
import { diagnoseMarks } from "./hints/card.ts";
import { diagnoseColumns, diagnoseRows, diagnoseSkippedCards } from "./hints/player.ts";
import * as player from "./player.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["gives-its-numbers", 4, "getNumber gives the number in each cell", card.expectNumbers],
    ["counts-from-zero", 4, "rows and columns start at 0", card.expectCountingFromZero],
    ["marks-a-number", 7, "markNumber marks that number's cell, and changes no other", card.expectMarks, { diagnose: diagnoseMarks }],
    ["keeps-marked-numbers", 4, "getNumber still gives a number after it is marked", card.expectNumbersKept],
    ["leaves-callers-array", 3, "the caller's array is not changed", card.expectArrayUnchanged],
    // Public, as a student whose cards share their marks would otherwise see only later tasks fail.
    ["keeps-its-own-marks", 5, "marks stay, and belong to one card", card.expectOwnMarks],
  ]),
  ...task(2, [
    ["keeps-name-and-cards", 5, "getName and getCards give what the player was given", player.expectNameAndCards],
    ["marks-all-cards", 5, "Player's markNumber marks all the player's cards", player.expectAllCardsMarked, { diagnose: diagnoseSkippedCards }],
    ["wins-on-any-row", 8, "isWinner is true once any row is full", player.expectRowsWin, { diagnose: diagnoseRows }],
    ["wins-only-on-rows", 6, "isWinner is false until one of the player's rows is full", player.expectOnlyRowsWin, { diagnose: diagnoseColumns }],
    ["sees-direct-marks", 3, "isWinner sees marks that were made directly on a card", player.expectDirectMarksSeen],
  ], { uses: [CARD] }),
  ...task(3, [
    ["names-the-winner", 9, 'play returns "" until someone wins, and then the name', bingo.expectWinnerNamed],
    ["names-all-winners", 6, "play names all who win together, in order", bingo.expectAllNamed, { diagnose: diagnoseListing }],
    ["has-no-stray-spaces", 3, "play puts no space around the names, and no extra one between", bingo.expectNoStraySpaces],
    ["plays-on-after-a-win", 3, "each call of play returns everyone who has won by then", bingo.expectPlayingOn, { diagnose: diagnoseRepeats }],
  ], { uses: [CARD, IS_WINNER, PLAYER] }),
  typeCheck({ task: 4, points: 5 }),
];
