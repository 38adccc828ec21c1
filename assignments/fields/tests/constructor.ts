// Task 1: the constructor, and the getters and setters.
import { ALL_CELLS, range, withZeros } from "@bingo-kit/core";
import { fail, show, type Context } from "@bingo-kit/grader/checks";
import { FIELDS, GET_ALL } from "./names.ts";
import { cardWith, newCard, numbersOn, setterCalls } from "./program.ts";
import { cardSource, COLUMNS, SAMPLE } from "./rules.ts";

/** What a new card holds, by the name of the field. */
type DealtCard = Record<string, number>;

/** A slip in a pasted line upsets no more fields than this. */
export const FEW_FIELDS = 4;

/** "The constructor gives each of the 25 fields a random number from its column's range." */
export function expectNumbersInRange(context: Context): void {
  const cards = context.once(firstCards);
  for (const field of readableFields(context)) {
    const index = cards.findIndex((card) => !rangeOf(field).includes(card[field]));
    if (index < 0) continue;
    // Dealt again, so that the failure is about this very card.
    const card = dealCard(context, index);
    fail(`expected ${field} to be in ${describeRange(field)}, got ${show(card[field])}`);
  }
  expectMostFieldsRandom(context);
}

/** "Each field gets its own draw, and must be able to get every number of that range." */
export function expectEveryNumber(context: Context): void {
  expectMostFieldsRandom(context);
  const tied = tiedFields(context, fieldsInRange(context));
  if (tied.length > 0) failAsTied(tied);

  const gap = context.once(findGap);
  if (!gap) return;
  const { field, unseen } = gap;
  fail(
    `On ${MOST_CARDS} new cards, ${field} never held ${unseen.join(", ")}. Its range is ${describeRange(field)}.`,
  );
}

/** "Each getter and setter must go on reading or changing its own field, on its own card." */
export function expectOwnFields(context: Context): void {
  const broken = context.once(brokenAccessors);
  if (broken.length > 0)
    fail(
      `After all 25 setters were called, the getters of these fields did not give what had been set: ${broken.join(" ")}`,
    );

  const first = cardWith(context, SAMPLE);
  cardWith(context, cardSource(1)());
  if (numbersOn(first).join() !== SAMPLE.join())
    fail("The numbers on one card changed when a second card was made and filled.");
}

/** The fields whose getter does not give what their setter was given. */
export function brokenAccessors(context: Pick<Context, "program">): string[] {
  const card = newCard(context);
  const evenCells = ALL_CELLS.filter((_, index) => index % 2 === 0);
  const oddCells = ALL_CELLS.filter((_, index) => index % 2 === 1);
  const broken = new Set<string>();
  for (const numbers of [withZeros(SAMPLE, evenCells), SAMPLE, withZeros(SAMPLE, oddCells)]) {
    const expected = numbers.flat();
    // In both orders, as a later setter can write over what a wrong one has done.
    for (const calls of [setterCalls(numbers), setterCalls(numbers).toReversed()]) {
      const read = card.callEach([...calls, ...GET_ALL]).slice(calls.length);
      for (const [index, field] of FIELDS.entries())
        if (read[index] !== expected[index]) broken.add(field);
    }
  }
  return FIELDS.filter((field) => broken.has(field));
}

/** A few wrong getters would hide what their fields hold, so those fields are not judged. */
export function readableFields(context: Context): string[] {
  const broken = context.once(brokenAccessors);
  return broken.length > FEW_FIELDS ? FIELDS : FIELDS.filter((field) => !broken.includes(field));
}

/** A wrong range is charged once, so only these fields must show every number. */
function fieldsInRange(context: Context): string[] {
  const cards = context.once(firstCards);
  return readableFields(context).filter((field) =>
    cards.every((card) => rangeOf(field).includes(card[field])),
  );
}

function expectMostFieldsRandom(context: Context): void {
  const tied = tiedFields(context, readableFields(context));
  if (tied.length > FEW_FIELDS) failAsTied(tied);
}

/** Those of the fields that are the same on every card, or keep one distance from another. */
export function tiedFields(context: Context, fields: string[]): string[] {
  const cards = context.once(firstCards);
  const changes = fields.map((field) => cards.map((card) => card[field] - cards[0][field]).join());
  const noChanges = cards.map(() => 0).join();
  return fields.filter((_, index) => {
    const isShared = changes.filter((other) => other === changes[index]).length > 1;
    return isShared || changes[index] === noChanges;
  });
}

function failAsTied(fields: string[]): never {
  fail(
    `Each field needs its own draw. On ${FIRST_CARDS} new cards, these never changed, or always changed together: ${fields.join(" ")}`,
  );
}

/** Deals cards until every field has held every number of its range, or gives one that has not. */
export function findGap(context: Context): { field: string; unseen: number[] } | undefined {
  const cards = [...context.once(firstCards)];
  for (const field of fieldsInRange(context)) {
    while (unseenNumbers(cards, field).length > 0) {
      if (cards.length >= MOST_CARDS) return { field, unseen: unseenNumbers(cards, field) };
      cards.push(dealCard(context, cards.length));
    }
  }
  return undefined;
}

/** "You may also sort each column: then it is enough that every number can come up somewhere in it." */
function unseenNumbers(cards: DealtCard[], field: string): number[] {
  const column = FIELDS.filter((other) => other[0] === field[0]);
  const isSorted = cards.every((card) =>
    column.slice(1).every((below, above) => card[column[above]] <= card[below]),
  );
  const places = isSorted ? column : [field];
  const seen = new Set(cards.flatMap((card) => places.map((place) => card[place])));
  return rangeOf(field).filter((number) => !seen.has(number));
}

export function rangeOf(field: string): number[] {
  return COLUMNS["bingo".indexOf(field[0])];
}

function describeRange(field: string): string {
  return `${Math.min(...rangeOf(field))}-${Math.max(...rangeOf(field))}`;
}

const RANGE_SIZE = COLUMNS[0].length;
/**
 * What Math.random gives first on the first cards: its two ends, and then lists that take the usual
 * constructor through every number. Chance could give any of them, so they are fair to all others.
 */
const CHOSEN_VALUES = [
  FIELDS.map(() => 0),
  FIELDS.map(() => 1 - 2 ** -20),
  ...range(1, RANGE_SIZE).map((card) =>
    FIELDS.map((_, draw) => (((card + draw) % RANGE_SIZE) + 0.5) / RANGE_SIZE),
  ),
];
const FIRST_CARDS = CHOSEN_VALUES.length + 25;
/** A right constructor misses a number on all of these with a chance below 4e-10. */
const MOST_CARDS = CHOSEN_VALUES.length + 27 * RANGE_SIZE;

export function firstCards(context: Context): DealtCard[] {
  return range(0, FIRST_CARDS - 1).map((index) => dealCard(context, index));
}

/** The same index gives the same card. */
function dealCard(context: Context, index: number): DealtCard {
  context.program.seed(context.seed * 100_000 + index, CHOSEN_VALUES.at(index));
  const values = newCard(context).callEach(GET_ALL);
  return Object.fromEntries(FIELDS.map((field, at) => [field, values[at] as number]));
}
