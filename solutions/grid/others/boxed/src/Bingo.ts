// Box drawing, colour, XX, a shrinking pool, numbered picks, and a helper file.
import * as fs from "node:fs";
import { drawBox } from "./box.js";

export const NO_WIN = 0;
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const DIAGONAL = 3;

export function fillCard(path: string): number[][] {
  const card: number[][] = [[], [], [], [], []];
  let count = 0;
  for (const line of fs.readFileSync(path, { encoding: "utf-8" }).split(/\r?\n/)) {
    if (line === "") continue;
    if (!/^\d+$/.test(line) || count === 25) throw new Error(`Unexpected line: ${line}`);
    card[Math.floor(count / 5)].push(parseInt(line, 10));
    count++;
  }
  if (count < 25) throw new Error("The card is incomplete");
  return card;
}

export function printCard(card: number[][]): void {
  const show = (cell: number): string =>
    cell === 0 ? "\x1b[31mXX\x1b[0m" : String(cell).padStart(2, "0");
  console.log(drawBox([[" B", " I", " N", " G", " O"], ...card.map((row) => row.map(show))]));
}

function isMarkedLine(
  card: number[][],
  row: number,
  column: number,
  down: number,
  across: number,
): boolean {
  for (let step = 0; step < 5; step++) {
    if (card[row + step * down][column + step * across] !== 0) return false;
  }
  return true;
}

export function checkForWin(card: number[][]): number {
  for (let i = 0; i < 5; i++) {
    if (isMarkedLine(card, 0, i, 1, 0)) return VERTICAL;
    if (isMarkedLine(card, i, 0, 0, 1)) return HORIZONTAL;
  }
  if (isMarkedLine(card, 0, 0, 1, 1)) return DIAGONAL;
  if (isMarkedLine(card, 0, 4, 1, -1)) return DIAGONAL;
  return NO_WIN;
}

export function playGame(card: number[][]): number[] {
  const pool: number[] = [];
  for (let ball = 1; ball <= 75; ball++) pool.push(ball);

  const picks: number[] = [];
  do {
    const [ball] = pool.splice(Math.floor(Math.random() * pool.length), 1);
    picks.push(ball);
    const column = Math.floor((ball - 1) / 15);
    console.log(`Pick ${picks.length}: ${"BINGO".charAt(column)}-${ball}`);
    for (const row of card) {
      if (row[column] === ball) row[column] = 0;
    }
  } while (checkForWin(card) === NO_WIN);
  return picks;
}

export function main(): void {
  console.log("=== BINGO ===");
  console.log("Complete a horizontal, vertical or diagonal line to win.");
  const card = fillCard("bingo.in");
  printCard(card);
  const picks = playGame(card);
  printCard(card);
  console.log(`${["NO", "HORIZONTAL", "VERTICAL", "DIAGONAL"][checkForWin(card)]} BINGO!`);
  console.log(`Won on pick ${picks.length}`);
}
