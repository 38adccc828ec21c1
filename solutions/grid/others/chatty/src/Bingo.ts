// Debug printing left in, a biased shuffle, a random greeting, and a card after every hit.
import { readFileSync } from "node:fs";
import path from "node:path";

export const NO_WIN = 0;
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const DIAGONAL = 3;

export function fillCard(file: string): number[][] {
  const values = readFileSync(file, "utf8").replaceAll("\r", "").trimEnd().split("\n");
  console.log("read", values.length, "lines");
  if (values.length !== 25 || !values.every((value) => /^[0-9]+$/.test(value))) {
    throw new Error("bad file");
  }
  const card: number[][] = [];
  while (card.length < 5) card.push(values.splice(0, 5).map(Number));
  console.log(card);
  return card;
}

export function printCard(card: number[][]): void {
  console.log("B I N G O");
  card.forEach((row, index) => {
    console.log(`row ${index + 1}: ${row.map((cell) => cell || "X").join(" ")}`);
  });
}

export function checkForWin(card: number[][]): number {
  const horizontal = card.map((row) => Math.max(...row));
  console.log("horizontal", horizontal.join());
  if (horizontal.includes(0)) return HORIZONTAL;

  const vertical = card.map((_, column) => Math.max(...card.map((row) => row[column])));
  console.log("vertical", vertical.join());
  if (vertical.includes(0)) return VERTICAL;

  const down = Math.max(...card.map((row, index) => row[index]));
  const up = Math.max(...card.map((row, index) => row[4 - index]));
  console.log("diagonal", down, up);
  return down === 0 || up === 0 ? DIAGONAL : NO_WIN;
}

export function playGame(card: number[][]): number[] {
  const bag = [...Array(75).keys()].map((index) => index + 1);
  for (const index of bag.keys()) {
    const other = Math.floor(Math.random() * 75);
    [bag[index], bag[other]] = [bag[other], bag[index]];
  }

  let turns = 0;
  while (!checkForWin(card)) {
    const ball = bag[turns++];
    console.log("drew", ball);
    const cell = card.flat().indexOf(ball);
    if (cell >= 0) {
      card[Math.floor(cell / 5)][cell % 5] = 0;
      printCard(card);
    }
  }
  return bag.slice(0, turns);
}

export function main(): void {
  console.log(Math.random() < 0.5 ? "Good luck!" : "Eyes down!");
  const card = fillCard(path.join(process.cwd(), "bingo.in"));
  const picks = playGame(card);
  const kind = ["none", "Horizontal", "Vertical", "Diagonal"][checkForWin(card)];
  console.log(`Result (horizontal, vertical or diagonal): ${kind}`);
  console.log(`That took ${picks.length} turns.`);
  process.exit(0);
}
