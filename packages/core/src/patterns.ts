// Sets of marked cells, for checks on code that finds wins.
import type { Card } from "./card.ts";
import { cellsOf, LINES, type Cell, type Line } from "./lines.ts";
import { range, shuffled, type Random } from "./random.ts";
import { CENTRE, SIZE } from "./rules.ts";

export const ALL_CELLS: readonly Cell[] = range(0, SIZE * SIZE - 1).map((index) => [
  Math.floor(index / SIZE),
  index % SIZE,
]);

const LINE_CELLS = LINES.map(cellsOf);

export function without(cells: readonly Cell[], removed: readonly Cell[]): Cell[] {
  return cells.filter(
    ([row, column]) => !removed.some((cell) => cell[0] === row && cell[1] === column),
  );
}

/** Whether every cell of `pattern` is among the marks. */
export function covers(marks: readonly Cell[], pattern: readonly Cell[]): boolean {
  return without(pattern, marks).length === 0;
}

/** Sets of marks to try a win finder on, the smallest first: any two patterns, and some at random. */
export function markings(patterns: readonly (readonly Cell[])[], random: Random): Cell[][] {
  const pairs = patterns.flatMap((first, at) =>
    patterns.slice(at + 1).map((second) => [...first, ...without(second, first)]),
  );
  const scattered = range(1, ALL_CELLS.length).flatMap((count) =>
    range(1, 2).map(() => shuffled(ALL_CELLS, random).slice(0, count)),
  );
  const amongOthers = patterns.map((pattern) => [
    ...pattern,
    ...shuffled(without(ALL_CELLS, pattern), random).slice(0, 1 + random(8)),
  ]);
  return [...pairs, ...scattered, ...amongOthers].sort((a, b) => a.length - b.length);
}

/** A copy of the card with 0 in the given cells. */
export function withZeros(card: Card, cells: readonly Cell[]): number[][] {
  const copy = card.map((row) => [...row]);
  for (const [row, column] of cells) copy[row][column] = 0;
  return copy;
}

export function linesOfZeros(card: Card): Line[] {
  return LINES.filter((_, index) =>
    LINE_CELLS[index].every(([row, column]) => card[row][column] === 0),
  );
}

/** Each line, with each of its cells left out in turn. */
export const NEAR_MISSES: readonly Cell[][] = LINE_CELLS.flatMap((cells) =>
  cells.map((_, index) => cells.toSpliced(index, 1)),
);

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every way to mark 20 cells and complete no line. */
const FULLEST_MISSES = permutations(range(0, SIZE - 1))
  .map((columns) => columns.map((column, row): Cell => [row, column]))
  .filter((gaps) => LINE_CELLS.every((cells) => without(cells, gaps).length < SIZE))
  .map((gaps) => without(ALL_CELLS, gaps));

/** The centre with the inner corners, and with the outer ones. No 20-cell miss holds either. */
const CROSSES = [1, 2].map((reach) =>
  ALL_CELLS.filter((cell) => {
    const [down, across] = cell.map((index) => Math.abs(index - CENTRE));
    return down === across && (down === 0 || down === reach);
  }),
);

/** A winning condition too many, of up to five cells, shows on one of these. */
export const CROWDED_MISSES: readonly Cell[][] = [...FULLEST_MISSES, ...CROSSES];

/**
 * What a plain search for a full line counts, given each line's marks: the lines and the cells that it
 * looks at, and the marks that it finds, whether or not it leaves a line at its first gap.
 */
export function countsOfASearch(lines: readonly boolean[][]): number[] {
  const firstFull = lines.findIndex((line) => !line.includes(false));
  const seen = firstFull < 0 ? lines : lines.slice(0, firstFull + 1);
  const upToAGap = seen.map((line) => line.slice(0, line.indexOf(false) + 1 || line.length));
  const cells = [seen.flat(), upToAGap.flat()];
  return [seen.length, ...cells.flatMap((some) => [some.length, some.filter(Boolean).length])];
}
