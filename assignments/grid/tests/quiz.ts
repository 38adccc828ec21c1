// The calls that the quiz's questions are about.
import {
  ALL_CELLS,
  countsOfASearch,
  seededRandom,
  shuffled,
  withZeros,
  type Card,
} from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";
import { cardSource, markedBy, PATTERNS } from "./rules.ts";

const BALLS_ASKED = 10;

function rowsOf(card: Card): string[] {
  return card.map((row) => row.map((number) => String(number).padStart(2)).join(", "));
}

function declared(card: Card): string {
  const rows = rowsOf(card).map((row) => `  [${row}],`);
  return `const card = [\n${rows.join("\n")}\n];`;
}

function checkingACard(seed: number): SmallCall {
  const random = seededRandom(seed);
  const line = random(3) > 0 ? PATTERNS[random(PATTERNS.length)] : [];
  const marks = [...line, ...shuffled(ALL_CELLS, random).slice(0, 12)];
  const card = withZeros(cardSource(seed)(), marks);
  const marked = PATTERNS.map((cells) => cells.map(([row, column]) => card[row][column] === 0));
  return {
    name: "checkForWin",
    needs: [],
    setup: `import { checkForWin } from "./src/Bingo";\n${declared(card)}`,
    call: "checkForWin(card)",
    shown: declared(card),
    // One of four codes is too easy to guess.
    obvious: [0, 1, 2, 3, card.flat().filter((number) => number === 0).length],
    usualCounts: [marked.slice(0, 5), marked].flatMap(countsOfASearch),
  };
}

function playingToAWin(seed: number): SmallCall {
  const random = seededRandom(seed);
  const unmarked = cardSource(seed)();
  const order = shuffled(unmarked.flat(), random);
  const fullAt = PATTERNS.map((cells) =>
    Math.max(...cells.map(([row, column]) => order.indexOf(unmarked[row][column]))),
  );
  const start = Math.max(Math.min(...fullAt) - 6 - random(3), 0);
  const card = markedBy(unmarked, order.slice(0, start));
  const balls = order.slice(start, start + BALLS_ASKED);
  return {
    name: "checkForWin",
    needs: [],
    setup: `import { checkForWin } from "./src/Bingo";
${declared(card)}
function winsAfter(ball: number): boolean {
  for (const row of card) if (row.includes(ball)) row[row.indexOf(ball)] = 0;
  return checkForWin(card) !== 0;
}`,
    call: `[${balls.join(", ")}].find(winsAfter)`,
    shown: `${declared(card)}\nThese numbers are set to 0, one by one:\n${balls.join(", ")}`,
    asks: "checkForWin(card) is called after each number. After which number does it first give a win?",
    obvious: [balls[0], ...fullAt.map((at) => order[at])],
  };
}

function readingACard(seed: number): SmallCall {
  const random = seededRandom(seed);
  const card = cardSource(seed)();
  const row = 1 + random(4);
  const column = 1 + random(3);
  return {
    name: "fillCard",
    needs: [],
    setup: 'import { fillCard } from "./src/Bingo";',
    call: `fillCard("bingo.in")[${row}][${column}]`,
    files: { "bingo.in": card.flat().join("\n") },
    shown: `bingo.in has these 25 numbers, one on each line, with no line end after the last:\n${rowsOf(card).join(",\n")}`,
    // The right cell, the next one, and its mirror images.
    obvious: [
      card[row][column],
      card[row][column + 1],
      card[column][row],
      card[4 - row][column],
      card[row][4 - column],
    ],
  };
}

export default [checkingACard, playingToAWin, readingACard];
