// A table of lines, a Set of picks printed one a line, console.table, and a class for the draw.
import { readFileSync } from "node:fs";

export const NO_WIN = 0;
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const DIAGONAL = 3;

const LINES = [
  { kind: DIAGONAL, start: 0, stride: 6 },
  { kind: DIAGONAL, start: 4, stride: 4 },
  ...[0, 5, 10, 15, 20].map((start) => ({ kind: HORIZONTAL, start, stride: 1 })),
  ...[0, 1, 2, 3, 4].map((start) => ({ kind: VERTICAL, start, stride: 5 })),
];

class Caller {
  readonly #called = new Set<number>();

  /** Draws a column, and then a number in it. */
  next(): number {
    const ball = 15 * Math.trunc(Math.random() * 5) + Math.trunc(Math.random() * 15) + 1;
    if (this.#called.has(ball)) return this.next();
    this.#called.add(ball);
    return ball;
  }

  get picks(): number[] {
    return [...this.#called];
  }
}

export function fillCard(path: string): number[][] {
  const cells = JSON.parse(
    `[${readFileSync(path, "utf8").trim().replace(/\s+/g, ",")}]`,
  ) as number[];
  if (cells.length !== 25) throw new Error("A card has 25 numbers.");
  return Array.from({ length: 5 }, () => cells.splice(0, 5));
}

export function printCard(card: number[][]): void {
  const rows = structuredClone(card).map((row) => row.map((cell) => (cell > 0 ? cell : "X")));
  console.table(rows.map(([B, I, N, G, O]) => ({ B, I, N, G, O })));
}

export function checkForWin(card: number[][]): number {
  const cells = card.flat();
  for (const { kind, start, stride } of LINES) {
    let step = 0;
    while (step < 5 && cells[start + step * stride] === 0) step++;
    if (step === 5) return kind;
  }
  return NO_WIN;
}

export function playGame(card: number[][]): number[] {
  const caller = new Caller();
  for (;;) {
    const ball = caller.next();
    const row = card.find((cells) => cells.includes(ball));
    if (!row) continue;
    row[row.indexOf(ball)] = 0;
    if (checkForWin(card) > NO_WIN) break;
  }
  console.log(caller.picks.join("\n"));
  return caller.picks;
}

export function main(): void {
  const card = fillCard("bingo.in");
  const picks = playGame(card);
  printCard(card);
  const names = new Map([
    [HORIZONTAL, "horizontal"],
    [VERTICAL, "vertical"],
    [DIAGONAL, "diagonal"],
  ]);
  console.log({ win: names.get(checkForWin(card)), calls: picks.length });
}
