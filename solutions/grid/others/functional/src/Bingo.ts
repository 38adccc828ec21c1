// Arrow functions, a fair shuffle, replaced rows, a bracketed list, and every kind named on a tie.
import fs from "fs";

export const [NO_WIN, HORIZONTAL, VERTICAL, DIAGONAL] = [0, 1, 2, 3];

const FIVE = [0, 1, 2, 3, 4];

export const fillCard = (path: string): number[][] => {
  const numbers = fs.readFileSync(path).toString().split(/\s+/).filter(Boolean).map(Number);
  if (numbers.length !== 25 || numbers.some(Number.isNaN)) throw new RangeError("Not a card");
  return FIVE.map((row) => numbers.slice(row * 5, row * 5 + 5));
};

export const printCard = (card: number[][]): void => {
  const rows = card.map((row) => row.map((cell) => (cell === 0 ? "x" : cell)));
  console.log([["B", "I", "N", "G", "O"], ...rows].map((row) => row.join("\t")).join("\n"));
};

const allWins = (card: number[][]): number[] => {
  const isFull = (cellAt: (step: number) => number): boolean =>
    FIVE.every((step) => cellAt(step) === 0);
  const wins = [];
  if (isFull((i) => card[i][i]) || isFull((i) => card[i][4 - i])) wins.push(DIAGONAL);
  if (FIVE.some((column) => isFull((i) => card[i][column]))) wins.push(VERTICAL);
  if (FIVE.some((row) => isFull((i) => card[row][i]))) wins.push(HORIZONTAL);
  return wins;
};

export const checkForWin = (card: number[][]): number => allWins(card).at(0) ?? NO_WIN;

export const playGame = (card: number[][]): number[] => {
  const balls = Array.from({ length: 75 }, (_, index) => index + 1);
  for (let last = balls.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [balls[last], balls[other]] = [balls[other], balls[last]];
  }
  const picks: number[] = [];
  for (const ball of balls) {
    picks.push(ball);
    for (const row of FIVE) card[row] = card[row].map((cell) => (cell === ball ? 0 : cell));
    if (checkForWin(card) !== NO_WIN) break;
  }
  console.log(picks);
  return picks;
};

export const main = (): void => {
  const card = fillCard("./bingo.in");
  const { length } = playGame(card);
  const names = allWins(card).map((kind) => ["", "Horizontally", "Vertically", "Diagonally"][kind]);
  console.log("You won %s", names.join(" and "));
  console.log("Balls drawn: %d", length);
  printCard(card);
};
