import { CENTRE, SIZE, type Card, type Line, type Rules } from "@bingo-kit/core";

export type Grid = number[][];

interface LineSum extends Line {
  sum: number;
}

export const MARKED = 0;

export function createGrid(card: Card, rules: Rules): Grid {
  const grid = card.map((row) => [...row]);
  if (rules.freeCentre) {
    grid[CENTRE][CENTRE] = MARKED;
  }
  return grid;
}

export function mark(grid: Grid, ball: number): void {
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      if (grid[row][column] === ball) {
        grid[row][column] = MARKED;
      }
    }
  }
}

/** Every ball is positive, so only a fully marked line sums to zero. */
export function winningLines(grid: Grid, rules: Rules): Line[] {
  return lineSums(grid)
    .filter(({ kind, sum }) => sum === 0 && rules.lines.includes(kind))
    .map(({ kind, index }) => ({ kind, index }));
}

export function lineSums(grid: Grid): LineSum[] {
  const rows: LineSum[] = [];
  const columns: LineSum[] = [];
  const fromLeft: LineSum = { kind: "diagonal", index: 0, sum: 0 };
  const fromRight: LineSum = { kind: "diagonal", index: 1, sum: 0 };

  for (let index = 0; index < SIZE; index++) {
    let rowSum = 0;
    let columnSum = 0;
    for (let step = 0; step < SIZE; step++) {
      rowSum += grid[index][step];
      columnSum += grid[step][index];
    }
    rows.push({ kind: "row", index, sum: rowSum });
    columns.push({ kind: "column", index, sum: columnSum });
    fromLeft.sum += grid[index][index];
    fromRight.sum += grid[index][SIZE - 1 - index];
  }
  return [...rows, ...columns, fromLeft, fromRight];
}
