import { readFileSync } from "node:fs";

export const NO_WIN = 0;
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const DIAGONAL = 3;

const SIZE = 5;
const BALLS = 75;
const MARKED = 0;

/** Reads a card from a file that lists its numbers row by row. */
export function fillCard(path: string): number[][] {
  const lines = readFileSync(path, "utf8").trim().split(/\s+/);
  if (lines.length !== SIZE * SIZE) {
    throw new Error(`${path} must hold 25 numbers, one on each line.`);
  }

  const card: number[][] = [];
  for (let row = 0; row < SIZE; row++) {
    card.push([]);
    for (let column = 0; column < SIZE; column++) {
      const line = lines[row * SIZE + column];
      if (!Number.isInteger(Number(line))) {
        throw new Error(`${path} holds "${line}", which is not a whole number.`);
      }
      card[row].push(Number(line));
    }
  }
  return card;
}

export function printCard(card: number[][]): void {
  console.log("   B   I   N   G   O");
  for (const row of card) {
    let line = "";
    for (const cell of row) {
      const text = cell === MARKED ? "X" : String(cell);
      line += text.padStart(4);
    }
    console.log(line);
  }
}

/** Every unmarked cell is positive, so only a complete line adds up to zero. */
export function checkForWin(card: number[][]): number {
  for (let row = 0; row < SIZE; row++) {
    let rowSum = 0;
    for (let column = 0; column < SIZE; column++) {
      rowSum += card[row][column];
    }
    if (rowSum === 0) {
      return HORIZONTAL;
    }
  }

  for (let column = 0; column < SIZE; column++) {
    let columnSum = 0;
    for (let row = 0; row < SIZE; row++) {
      columnSum += card[row][column];
    }
    if (columnSum === 0) {
      return VERTICAL;
    }
  }

  let fromLeft = 0;
  let fromRight = 0;
  for (let step = 0; step < SIZE; step++) {
    fromLeft += card[step][step];
    fromRight += card[step][SIZE - 1 - step];
  }
  if (fromLeft === 0 || fromRight === 0) {
    return DIAGONAL;
  }

  return NO_WIN;
}

/** An array is not copied when it is passed, so the caller sees the marks. */
export function playGame(card: number[][]): number[] {
  const picks: number[] = [];
  while (checkForWin(card) === NO_WIN) {
    const ball = drawNewBall(picks);
    picks.push(ball);
    mark(card, ball);
  }
  console.log(`Picks: ${picks.join(" ")}`);
  return picks;
}

/** A second try can be a repeat too, so this needs a loop and not an if. */
function drawNewBall(picks: number[]): number {
  let ball: number;
  do {
    ball = Math.floor(Math.random() * BALLS) + 1;
  } while (picks.includes(ball));
  return ball;
}

/** Most balls are not on the card, and then nothing changes. */
function mark(card: number[][], ball: number): void {
  for (const row of card) {
    const column = row.indexOf(ball);
    if (column >= 0) {
      row[column] = MARKED;
    }
  }
}

export function main(): void {
  const card = fillCard("bingo.in");
  const picks = playGame(card);
  printCard(card);
  console.log(`A ${nameOfWin(checkForWin(card))} win after ${picks.length} picks.`);
}

function nameOfWin(kind: number): string {
  if (kind === HORIZONTAL) {
    return "horizontal";
  }
  if (kind === VERTICAL) {
    return "vertical";
  }
  return "diagonal";
}
