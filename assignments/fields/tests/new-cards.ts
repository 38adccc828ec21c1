import { ALL_CELLS, range } from "@bingo-kit/core";
import { fail, show, type Context } from "@bingo-kit/grader/checks";
import { mixedUpFields, testCard } from "./card.ts";
import { FIELDS } from "./names.ts";
import { COLUMNS } from "./rules.ts";

/** For each field, in row order: the numbers of its column. */
const RANGES = ALL_CELLS.map(([, column]) => COLUMNS[column]);
const SLOTS = COLUMNS[0].length;
/**
 * First values for Math.random: its two ends, and then lists that take every field through its whole
 * range, if it uses one value for each. Any list is one that chance could give, so nothing is assumed.
 */
const STEERING = [
  ...[0, 1 - 2 ** -20].map((end) => FIELDS.map(() => end)),
  ...range(1, SLOTS).map((card) =>
    FIELDS.map((_, draw) => (((card + draw) % SLOTS) + 0.5) / SLOTS),
  ),
];
const SHARED_CARDS = STEERING.length + 25;
/** 25 fields miss one of their 15 numbers on all the random ones of these with a chance below 4e-10. */
const CARDS_TO_SEE_EVERY_NUMBER = STEERING.length + 27 * SLOTS;

/** Each new card's 25 numbers, in row order. */
function newCards(context: Context, count: number, first: number): number[][] {
  return range(first, first + count - 1).map((index) => {
    context.program.seed(context.seed * 100_000 + index, STEERING.at(index));
    return testCard(context).numbers();
  });
}

function sharedCards(context: Context): number[][] {
  return newCards(context, SHARED_CARDS, 0);
}

function describeRange(field: number): string {
  return `${RANGES[field][0]}-${RANGES[field][SLOTS - 1]}`;
}

/** The fields that are the same on every card, or keep one distance from another. */
function tiedFields(cards: number[][]): string[] {
  const steps = FIELDS.map((_, field) => cards.map((card) => card[field] - cards[0][field]).join());
  return FIELDS.filter(
    (_, field) =>
      steps.filter((other) => other === steps[field]).length > 1 || !/[1-9]/.test(steps[field]),
  );
}

function failTied(tied: string[]): never {
  fail(
    `expected a random number of its own in every field, but these are fixed, or move together: ${tied.join(" ")}`,
  );
}

/** The cards, if nearly all of their fields get a random number of their own. */
function randomCards(context: Context): number[][] {
  const cards = context.once(sharedCards);
  // One or two among many is a slip in a pasted line.
  if (tiedFields(cards).length > 2) failTied(tiedFields(cards));
  return cards;
}

export function expectInRange(context: Context): void {
  const cards = randomCards(context);
  // Any card will do as the case of a field that is never filled.
  newCards(context, 1, 0);
  for (const [field, name] of FIELDS.entries()) {
    const held = cards.map((card) => card[field]);
    if (held.every((number) => number === 0))
      fail(`expected a number in every field, but ${name} is always 0`, "wrong-field");
  }
  for (const card of cards) {
    const field = card.findIndex((number, index) => !RANGES[index].includes(number));
    if (field < 0) continue;
    // Made again, so that the student can run the case of this very card.
    newCards(context, 1, cards.indexOf(card));
    fail(
      `expected ${FIELDS[field]} to be in ${describeRange(field)}, got ${show(card[field])}`,
      Number.isInteger(card[field]) ? "column-range" : undefined,
    );
  }
}

export function expectEveryNumber(context: Context): void {
  const cards = [...randomCards(context)];
  const isCharged = (name: string): boolean =>
    context.once(mixedUpFields).includes(name) || isOutOfRange(cards, FIELDS.indexOf(name));
  const tied = tiedFields(cards);
  if (tied.length > 0 && !tied.some(isCharged)) failTied(tied);
  for (let gap = findGap(cards); gap; gap = findGap(cards)) {
    const { field, unseen } = gap;
    if (cards.length >= CARDS_TO_SEE_EVERY_NUMBER) {
      fail(
        `on ${cards.length} new cards, ${FIELDS[field]} never held ${unseen.join(", ")}; its range is ${describeRange(field)}`,
        unseen.length < SLOTS - 1 ? "column-range" : undefined,
      );
    }
    cards.push(...newCards(context, 20, cards.length));
  }
}

function isOutOfRange(cards: number[][], field: number): boolean {
  return cards.some((card) => !RANGES[field].includes(card[field]));
}

/** A field that has not yet held every number of its range. One that leaves it has been charged already. */
function findGap(cards: number[][]): { field: number; unseen: number[] } | undefined {
  const held = FIELDS.map((_, field) => new Set(cards.map((card) => card[field])));
  for (const [field, [, column]] of ALL_CELLS.entries()) {
    const inColumn = range(0, 4).map((row) => row * 5 + column);
    // In a column that is kept in order, the five fields share the range between them.
    const isOrdered = cards.every((card) =>
      inColumn.slice(1).every((below) => card[below - 5] <= card[below]),
    );
    const sharing = isOrdered ? inColumn : [field];
    const unseen = RANGES[field].filter((number) => !sharing.some((at) => held[at].has(number)));
    if (unseen.length > 0 && !isOutOfRange(cards, field)) return { field, unseen };
  }
  return undefined;
}

export function expectAccessors(context: Context): void {
  const mixedUp = context.once(mixedUpFields);
  if (mixedUp.length === 0) return;
  fail(
    `expected each getter to give what its own setter was given, but these do not: ${mixedUp.join(" ")}`,
    mixedUp.length <= 4 ? "wrong-field" : undefined,
  );
}
