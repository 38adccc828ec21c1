import { range, shuffled, type Random } from "./random.ts";
import { COLUMN_LETTERS, numbersForColumn, SIZE, type Rules } from "./rules.ts";

/** Five rows of five numbers. A free centre may hold 0. */
export type Card = readonly (readonly number[])[];
export type Marks = readonly (readonly boolean[])[];

/** No number repeats on it, even where the rules would allow that. */
export function randomCard(rules: Rules, random: Random): number[][] {
  const indexes = range(0, SIZE - 1);
  if (rules.columnRanges) {
    const columns = indexes.map((column) => shuffled(numbersForColumn(rules, column), random));
    return indexes.map((row) => columns.map((column) => column[row]));
  }
  const balls = shuffled(range(1, rules.balls), random);
  return indexes.map((row) => balls.slice(row * SIZE, (row + 1) * SIZE));
}

/** The card under B I N G O. A cell shows X if it is marked or holds 0. */
export function drawCard(card: Card, marks?: Marks): string {
  const rows = card.map((numbers, row) =>
    numbers.map((number, column) => (number === 0 || marks?.[row][column] ? "X" : String(number))),
  );
  return [COLUMN_LETTERS, ...rows]
    .map((cells) => cells.map((cell) => cell.padStart(2)).join("  "))
    .join("\n");
}
