// The calls that the quiz's questions are about.
import {
  countsOfASearch,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Random,
} from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";
import { HIGHEST_NUMBER, WINNING_PATTERNS } from "./rules.ts";

const NUMBERS_ASKED = 10;

/** How a card keeps its marks is the student's choice, so all of that is printed. */
const USES = [
  "Card.constructor",
  "Card.getNumber",
  "Card.isMarked",
  "Card.markNumber",
  "Player.constructor",
  "Player.getCards",
  "Player.markNumber",
];

function twoCards(random: Random): Card[] {
  const numbers = shuffled(range(1, HIGHEST_NUMBER), random);
  return [0, 25].map((first) =>
    range(0, 4).map((row) => numbers.slice(first + row * 5, first + row * 5 + 5)),
  );
}

function onPlayer(cards: Card[], called: number[]): Omit<SmallCall, "call"> {
  const drawn = (number: number): string =>
    (called.includes(number) ? `[${number}]` : `${number} `).padStart(4);
  const rows = range(0, 4).map((row) =>
    cards.map((card) => card[row].map(drawn).join("")).join("  | "),
  );
  const inOrder = cards.flat(2).filter((number) => called.includes(number));
  const newCards = cards.map((card) => `  new Card(${JSON.stringify(card)}),`);
  return {
    name: "isWinner",
    uses: USES,
    needs: [],
    setup: `import { Card } from "./src/Card";
import { Player } from "./src/Player";
const player = new Player("Ada", [\n${newCards.join("\n")}\n]);
for (const number of [${inOrder.join(", ")}]) player.markNumber(number);`,
    shown: `player has these two cards, the left one first. player.markNumber was called with each number in brackets, card by card and row by row.\n${rows.join("\n")}`,
  };
}

function askingAPlayer(seed: number): SmallCall {
  const random = seededRandom(seed);
  const cards = twoCards(random);
  const called = shuffled(cards.flat(2), random).slice(0, 28 + random(8));
  const marksByCard = cards.map((card) => card.flat().filter((one) => called.includes(one)).length);
  const rows = cards.flat().map((row) => row.map((number) => called.includes(number)));
  return {
    ...onPlayer(cards, called),
    call: "player.isWinner()",
    obvious: marksByCard,
    usualCounts: countsOfASearch(rows),
  };
}

function playingToAWin(seed: number): SmallCall {
  const random = seededRandom(seed);
  const cards = twoCards(random);
  const order = shuffled(cards.flat(2), random);
  const fullAt = cards.flatMap((card) =>
    WINNING_PATTERNS.map((cells) =>
      Math.max(...cells.map(([row, column]) => order.indexOf(card[row][column]))),
    ),
  );
  const start = Math.max(Math.min(...fullAt) - 6 - random(3), 0);
  const numbers = order.slice(start, start + NUMBERS_ASKED);
  const { setup, shown, ...rest } = onPlayer(cards, order.slice(0, start));
  return {
    ...rest,
    setup: `${setup}
function winsAfter(number: number): boolean {
  player.markNumber(number);
  return player.isWinner();
}`,
    call: `[${numbers.join(", ")}].find(winsAfter)`,
    shown: `${shown}\nIt is then called with these, one by one:\n${numbers.join(", ")}`,
    asks: "player.isWinner() is called after each. After which number does it first give true?",
    obvious: [numbers[0], ...fullAt.map((at) => order[at])],
  };
}

export default [askingAPlayer, playingToAWin];
