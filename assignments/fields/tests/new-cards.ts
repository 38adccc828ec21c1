import { ALL_CELLS, numbersForColumn, range, RULES } from "@bingo-kit/core";
import { fail, show, type Context } from "@bingo-kit/grader/checks";
import { FIELDS, mixedUpFields, TestCard } from "./card.ts";

const SHARED_CARDS = 100;
/** 25 fields miss one of their 15 numbers on all of these with a chance below 4e-10. */
const CARDS_TO_SEE_EVERY_NUMBER = 400;

/** For each field, in row order: the numbers of its column. */
const RANGES = ALL_CELLS.map(([, column]) => numbersForColumn(RULES["75-ball"], column));

/** Each new card's 25 numbers, in row order. */
function newCards(context: Context, count: number, seed: number): number[][] {
  const mixedUp = context.once(mixedUpFields);
  context.program.seed(seed);
  return range(1, count).map(() => new TestCard(context, mixedUp).numbers());
}

function sharedCards(context: Context): number[][] {
  return newCards(context, SHARED_CARDS, context.seed);
}

function describeRange(field: number): string {
  return `${RANGES[field][0]}-${RANGES[field][14]}`;
}

function neverFilled(cards: number[][]): string[] {
  return FIELDS.filter((_, field) => cards.every((card) => card[field] === 0));
}

export function expectInRange(context: Context): void {
  const cards = context.once(sharedCards);
  const unfilled = neverFilled(cards);
  if (unfilled.length > 0) {
    // One or two left out among many is a slip in a pasted line. More is unfinished work.
    fail(`expected a number in every field, but these are always 0: ${unfilled.join(" ")}`, {
      mistake: unfilled.length <= 2 ? "wrong-field" : undefined,
    });
  }
  for (const card of cards) {
    const field = card.findIndex((number, index) => !RANGES[index].includes(number));
    if (field < 0) continue;
    fail(`expected ${FIELDS[field]} to be in ${describeRange(field)}, got ${show(card[field])}`, {
      mistake: Number.isInteger(card[field]) ? "column-range" : undefined,
    });
  }
}

export function expectEveryNumber(context: Context): void {
  const cards = [...context.once(sharedCards)];
  let gap = findGap(cards);
  while (gap && cards.length < CARDS_TO_SEE_EVERY_NUMBER) {
    cards.push(...newCards(context, 20, context.seed * 1000 + cards.length));
    gap = findGap(cards);
  }
  if (!gap) return;

  const { field, unseen } = gap;
  const varies = cards.some((card) => card[field] !== cards[0][field]);
  fail(
    `on ${cards.length} new cards, ${FIELDS[field]} never held ${unseen.join(", ")}; its range is ${describeRange(field)}`,
    {
      mistake: varies && neverFilled(cards).length === 0 ? "column-range" : undefined,
    },
  );
}

/** A field that has not yet held every number of its range. */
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
    if (unseen.length > 0) return { field, unseen };
  }
  return undefined;
}

export function expectAccessors(context: Context): void {
  const mixedUp = context.once(mixedUpFields);
  if (mixedUp.length === 0) return;
  fail(
    `expected each getter to give what its own setter was given, but these do not: ${mixedUp.join(" ")}`,
    {
      mistake: mixedUp.length <= 4 ? "wrong-field" : undefined,
    },
  );
}
