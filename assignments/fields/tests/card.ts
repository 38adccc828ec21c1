import { ALL_CELLS, type Card, type Cell } from "@bingo-kit/core";
import type { Call, Context, Handle } from "@bingo-kit/grader/checks";

export const SAMPLE: Card = [
  [7, 24, 44, 52, 66],
  [1, 21, 38, 46, 70],
  [15, 30, 35, 47, 63],
  [2, 19, 33, 59, 75],
  [11, 16, 41, 55, 68],
];

export function fieldName([row, column]: Cell): string {
  return `${"bingo"[column]}Num${row + 1}`;
}

export const FIELDS = ALL_CELLS.map(fieldName);
export const GET_ALL: Call[] = FIELDS.map((field) => [`get${field}`, []]);

const SETTERS = FIELDS.map((field) => `set${field}`);

export function newCard({ program }: Context): Handle {
  return program.load("src/BingoCard.ts").construct("BingoCard");
}

export function bingoClass({ program }: Context): Handle {
  return program.load("src/Bingo.ts").getClass("Bingo");
}

function toNumbers(values: readonly unknown[]): number[] {
  return values.map((value) => (typeof value === "number" ? value : NaN));
}

/** Five rows from 25 values. */
export function toCard(values: readonly unknown[]): Card {
  return [0, 5, 10, 15, 20].map((start) => toNumbers(values.slice(start, start + 5)));
}

/** The fields that a wrong getter or setter mixes up, in row order. */
export function mixedUpFields(context: Context): string[] {
  const card = newCard(context);
  const numbers = SAMPLE.flat();
  const mixedUp = new Set<string>();
  for (const [index, field] of FIELDS.entries()) {
    const [seen, after] = [numbers[index], 0].map((number) => {
      card.call(`set${field}`, number);
      return card.callEach(GET_ALL);
    });
    const changed = FIELDS.filter((_, other) => !Object.is(seen[other], after[other]));
    if (changed.join() === field && seen[index] === numbers[index] && after[index] === 0) continue;
    for (const name of [field, ...changed]) mixedUp.add(name);
  }
  return FIELDS.filter((field) => mixedUp.has(field));
}

/** A student's card, which a check can fill and read. */
export class TestCard {
  /** A wrong accessor is task 1's mistake, so other tasks reach its fields directly if they can. */
  private readonly bypassed: readonly string[];
  readonly handle: Handle;

  constructor(context: Context, mixedUp: readonly string[]) {
    this.handle = newCard(context);
    this.bypassed = mixedUp.every((field) => this.handle.get(field) !== undefined) ? mixedUp : [];
  }

  fill(card: Card): Handle {
    const numbers = card.flat();
    this.handle.callEach(SETTERS.map((setter, index) => [setter, [numbers[index]]]));
    for (const field of this.bypassed) this.handle.set(field, numbers[FIELDS.indexOf(field)]);
    return this.handle;
  }

  /** In row order. */
  numbers(): number[] {
    const values = this.handle.callEach(GET_ALL);
    for (const field of this.bypassed) values[FIELDS.indexOf(field)] = this.handle.get(field);
    return toNumbers(values);
  }

  read(): Card {
    return toCard(this.numbers());
  }
}

export function testCard(context: Context): TestCard {
  return new TestCard(context, context.once(mixedUpFields));
}
