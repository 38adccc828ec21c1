// As a Java course would write it: the rounding formula, a table of used balls, bars and rules.
import { readFileSync } from "fs";

export const NO_WIN = 0,
  HORIZONTAL = 1,
  VERTICAL = 2,
  DIAGONAL = 3;

export function fillCard(path: string): number[][] {
  const tokens = readFileSync(path, "utf8").trim().split(/\s+/);
  if (tokens.length != 25) {
    throw new Error("wrong number of values");
  }
  const card = new Array<number[]>(5);
  let next = 0;
  for (let r = 0; r < 5; r++) {
    card[r] = new Array<number>(5);
  }
  for (let r = 0; r < 5; r++) {
    for (let c = 0; c < 5; c++) {
      card[r][c] = parseInt(tokens[next++]);
      if (isNaN(card[r][c])) {
        throw new Error("not a number");
      }
    }
  }
  return card;
}

export function printCard(card: number[][]): void {
  process.stdout.write(
    "\tYOUR BINGO CARD:\n   B    I    N    G    O\n--------------------------\n",
  );
  for (let r = 0; r < 5; r++) {
    for (let c = 0; c < 5; c++) {
      if (card[r][c] == 0) process.stdout.write("|  X ");
      else process.stdout.write("| " + String(card[r][c]).padStart(2) + " ");
    }
    process.stdout.write("|\n--------------------------\n");
  }
}

export function checkForWin(card: number[][]): number {
  let result = NO_WIN;
  let sum: number;
  for (let r = 0; r < 5; r++) {
    sum = 0;
    for (let c = 0; c < 5; c++) sum += card[r][c];
    if (sum == 0) result = HORIZONTAL;
  }
  for (let c = 0; c < 5; c++) {
    sum = 0;
    for (let r = 0; r < 5; r++) sum += card[r][c];
    if (sum == 0) result = VERTICAL;
  }
  sum = card[0][0] + card[1][1] + card[2][2] + card[3][3] + card[4][4];
  if (sum == 0) result = DIAGONAL;
  sum = card[0][4] + card[1][3] + card[2][2] + card[3][1] + card[4][0];
  if (sum == 0) result = DIAGONAL;
  return result;
}

export function playGame(card: number[][]): number[] {
  const used = new Array<boolean>(77).fill(false);
  const picks: number[] = [];
  let won = false;
  console.log("BINGO NUMBERS PICKED AT RANDOM FROM BIN:");
  while (!won) {
    const pick = Math.round(Math.random() * 74 + 1);
    if (used[pick]) continue;
    used[pick] = true;
    picks.push(pick);
    process.stdout.write(String(pick).padStart(2, "0") + (picks.length % 10 == 0 ? "\n" : "\t"));
    for (let r = 0; r < 5; r++) {
      for (let c = 0; c < 5; c++) {
        if (card[r][c] == pick) card[r][c] = 0;
      }
    }
    won = checkForWin(card) != NO_WIN;
  }
  console.log();
  return picks;
}

export function main(): void {
  const card = fillCard("bingo.in");
  printCard(card);
  const picks = playGame(card);
  const win = checkForWin(card);
  let kind = "DIAGONAL";
  if (win == HORIZONTAL) kind = "HORIZONTAL";
  if (win == VERTICAL) kind = "VERTICAL";
  console.log(`YOU WIN WITH A ${kind} BINGO AFTER ${picks.length} PICKS!`);
  printCard(card);
}
