// Finds a card in what a program printed, in any layout.
import type { Card } from "../card.ts";
import { SIZE } from "../rules.ts";

type PrintedCell = number | "X";

/** The lines that a card takes up. `end` is the index after its last one. */
interface Span {
  start: number;
  end: number;
}

const CELL = /\d+|(?<![a-z])x{1,2}(?![a-z])|undefined|NaN/gi;

export function cellsIn(line: string): PrintedCell[] {
  return (line.match(CELL) ?? []).map((word) => (/^x/i.test(word) ? "X" : Number(word)));
}

/** Where the card was last printed, with one of `marks` for each 0. Other lines may come between. */
export function findCard(
  lines: readonly string[],
  card: Card,
  marks: readonly PrintedCell[],
): Span | undefined {
  const rows: number[] = [];
  for (let index = lines.length - 1; index >= 0 && rows.length < SIZE; index--) {
    const cells = rowIn(lines[index]);
    const matches = (number: number, column: number): boolean =>
      cells !== undefined &&
      (number === 0 ? marks.includes(cells[column]) : cells[column] === number);
    if (card[SIZE - 1 - rows.length].every(matches)) rows.unshift(index);
  }
  return rows.length === SIZE ? { start: rows[0], end: rows[SIZE - 1] + 1 } : undefined;
}

/** The last five lines that look like a card's rows, whatever they hold. A mark is read as 0. */
export function findAnyCard(lines: readonly string[]): (Span & { card: Card }) | undefined {
  const rows = lines
    .flatMap((line, index) => {
      const cells = rowIn(line);
      return cells ? [{ index, numbers: cells.map((cell) => (cell === "X" ? 0 : cell)) }] : [];
    })
    .slice(-SIZE);
  if (rows.length < SIZE) return undefined;
  return {
    start: rows[0].index,
    end: rows[SIZE - 1].index + 1,
    card: rows.map(({ numbers }) => numbers),
  };
}

export function transposed(card: Card): number[][] {
  return card.map((_, row) => card.map((numbers) => numbers[row]));
}

/** Five cells, which may follow a row number. */
function rowIn(line: string): PrintedCell[] | undefined {
  const cells = cellsIn(line);
  const hasLabel = cells.length === SIZE + 1 && typeof cells[0] === "number" && cells[0] <= SIZE;
  return cells.length === SIZE || hasLabel ? cells.slice(-SIZE) : undefined;
}
