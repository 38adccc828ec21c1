// The handout explains each task. Replace each `throw` line with your own code.
import { readFileSync } from "node:fs";

// What checkForWin can return.
export const NO_WIN = 0;
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const DIAGONAL = 3;

/** Task 1. Reads 25 numbers from the file, one a line, and returns them as five rows of five. */
export function fillCard(path: string): number[][] {
  // readFileSync(path, "utf8") gives the whole file as one string.
  throw new Error("Task 1: write fillCard");
}

/** Task 2. Prints B I N G O and the five rows, with X for each marked cell. */
export function printCard(card: number[][]): void {
  // card[row][column] is one cell. A marked cell holds 0.
  throw new Error("Task 2: write printCard");
}

/** Task 3. Returns the kind of a completely marked line, or NO_WIN. Does not change the card. */
export function checkForWin(card: number[][]): number {
  // A completely marked line adds up to zero.
  throw new Error("Task 3: write checkForWin");
}

/** Task 4. Draws balls and marks them until the card wins. Prints the picks and returns them. */
export function playGame(card: number[][]): number[] {
  // An array is not copied when it is passed, so the caller sees the marks that you make.
  throw new Error("Task 4: write playGame");
}

/** Task 5. Plays the card in bingo.in, and shows how it won. */
export function main(): void {
  // Until you get here, use this function to try out the others.
  throw new Error("Task 5: write main");
}
