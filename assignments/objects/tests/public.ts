import { ALL_CELLS, cellsOf, LINES, NEAR_MISSES } from "@bingo-kit/core";
import { expectEqual, typeCheck, type Check } from "@bingo-kit/grader/checks";
import {
  diagnoseCard,
  expectArrayUnchanged,
  expectMarked,
  expectNumbers,
  expectNumbersKept,
} from "./card.ts";
import { expectGame } from "./game.ts";
import { dealCards, newCard, newPlayer, numbersAt } from "./objects.ts";
import { diagnoseColumns, diagnoseRows, expectAllCardsMarked, expectWinner } from "./player.ts";

const CARD = ["gives-its-numbers", "marks-a-number"];
const PLAYER = [...CARD, "keeps-name-and-cards", "marks-all-cards", "wins-on-any-row"];

export default [
  {
    id: "gives-its-numbers",
    task: 1,
    title: "getNumber gives the number in each cell",
    points: 6,
    run: (context) => expectNumbers(context, dealCards(context)[0]),
    diagnose: diagnoseCard,
  },
  {
    id: "marks-a-number",
    task: 1,
    title: "markNumber marks that number's cell, and changes no other",
    points: 8,
    needs: ["gives-its-numbers"],
    run(context) {
      const [numbers] = dealCards(context);
      expectMarked(context, numbers, []);
      for (const cell of ALL_CELLS) expectMarked(context, numbers, numbersAt(numbers, [cell]));
      expectMarked(context, numbers, [numbers[1][2], numbers[4][0]]);
    },
    diagnose: diagnoseCard,
  },
  {
    id: "keeps-marked-numbers",
    task: 1,
    title: "getNumber still gives a number after it is marked",
    points: 5,
    needs: CARD,
    run: expectNumbersKept,
  },
  {
    id: "leaves-callers-array",
    task: 1,
    title: "the caller's array is not changed",
    points: 3,
    needs: CARD,
    run: expectArrayUnchanged,
  },
  {
    id: "keeps-name-and-cards",
    task: 2,
    title: "getName and getCards give what the player was given",
    points: 5,
    needs: CARD,
    run(context) {
      const cards = dealCards(context).map((numbers) => newCard(context, numbers));
      const [first, second] = [
        newPlayer(context, "Ada", cards.slice(0, 2)),
        newPlayer(context, "Bo", cards.slice(2)),
      ];
      expectEqual("getName()", [first.call("getName"), second.call("getName")], ["Ada", "Bo"]);
      expectEqual(
        "getCards(), the same cards in the same order",
        first.call("getCards"),
        cards.slice(0, 2),
      );
      expectEqual("getCards() of a second player", second.call("getCards"), cards.slice(2));
    },
  },
  {
    id: "marks-all-cards",
    task: 2,
    title: "Player's markNumber marks all the player's cards",
    points: 6,
    needs: [...CARD, "keeps-name-and-cards"],
    run: expectAllCardsMarked,
  },
  {
    id: "wins-on-any-row",
    task: 2,
    title: "isWinner is true once any row is full",
    points: 7,
    needs: [...CARD, "keeps-name-and-cards", "marks-all-cards"],
    run(context) {
      const [card] = dealCards(context);
      for (const row of card) expectWinner(context, { cards: [card], calls: row });
    },
    diagnose: diagnoseRows,
  },
  {
    id: "wins-only-on-rows",
    task: 2,
    title: "a column, a diagonal or part of a row does not win",
    points: 6,
    needs: PLAYER,
    run(context) {
      const [card] = dealCards(context);
      const notRows = LINES.filter(({ kind }) => kind !== "row").map(cellsOf);
      for (const cells of [...notRows, ...NEAR_MISSES.slice(0, 25)]) {
        expectWinner(context, { cards: [card], calls: numbersAt(card, cells) });
      }
    },
    diagnose: diagnoseColumns,
  },
  {
    id: "sees-direct-marks",
    task: 2,
    title: "isWinner sees marks that were made directly on a card",
    points: 3,
    needs: PLAYER,
    run(context) {
      const [card] = dealCards(context);
      expectWinner(context, { cards: [card], calls: card[2], directly: true });
    },
  },
  {
    id: "names-the-winner",
    task: 3,
    title: 'play returns "" until someone wins, and then the name',
    points: 10,
    needs: PLAYER,
    run(context) {
      const [a, b] = dealCards(context);
      expectGame(context, { players: { Player1: [a] }, calls: [b[0][0], a[1][0], ...a[1]] });
      expectGame(context, { players: { Player1: [a], Player2: [b] }, calls: a[3] });
      expectGame(context, {
        players: { Player1: [a], Player2: [b] },
        calls: [...a[0].slice(1), ...b[2]],
      });
    },
  },
  {
    id: "names-all-winners",
    task: 3,
    title: "play names all who win together, in order",
    points: 8,
    needs: [...PLAYER, "names-the-winner"],
    run(context) {
      const [a, b] = dealCards(context);
      expectGame(context, { players: { Player1: [a], Player2: [a] }, calls: a[2] });
      expectGame(context, {
        players: { Zed: [a], Max: [b], Ada: [a], Kim: [a], Lou: [b] },
        calls: a[1],
      });
    },
  },
  {
    id: "plays-on-after-a-win",
    task: 3,
    title: "after a win, play returns everyone who has won by then",
    points: 3,
    needs: [...PLAYER, "names-the-winner"],
    run(context) {
      const [a, b, c] = dealCards(context);
      expectGame(context, {
        players: { Ada: [a], Bo: [b], Cy: [c] },
        calls: [...b[1], b[1][0], ...c[2], ...a[3]],
        playsOn: true,
      });
    },
  },
  typeCheck({ task: 4, points: 5 }),
] satisfies Check[];
