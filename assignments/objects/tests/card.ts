import { ALL_CELLS, type Card, type Cell } from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  fail,
  given,
  type Call,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { dealCards, describe, HIGHEST_NUMBER, marksAfter, numbersAt, picture } from "./rules.ts";

/** What a method may call the top left cell. Only one check charges for any but the first. */
const ORIGINS: Cell[] = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
];

export function newCard({ program }: Context, numbers: Card | Handle): Handle {
  return program.load("src/Card.ts").construct("Card", numbers);
}

export function marking(numbers: readonly number[]): Call[] {
  return numbers.map((number) => ["markNumber", [number]]);
}

export function markedCard(context: Context, numbers: Card, calls: readonly number[]): Handle {
  const card = newCard(context, numbers);
  card.callEach(marking(calls));
  return card;
}

export function askEachCell(card: Handle, method: string, [top, left]: Cell): unknown[] {
  return card.callEach(ALL_CELLS.map(([row, column]) => [method, [top + row, left + column]]));
}

/** The origin that gives the expected results, or failing that, results of their type. */
function findOrigin(card: Handle, method: string, expected: unknown[]): Cell {
  const results = ORIGINS.map((origin) => attempt(() => askEachCell(card, method, origin)));
  const exact = results.findIndex((some) => some?.join() === expected.join());
  const plausible = results.findIndex((some) =>
    some?.every((result) => typeof result === typeof expected[0]),
  );
  return ORIGINS[exact >= 0 ? exact : Math.max(plausible, 0)];
}

function numberOrigin(context: Context): Cell {
  const [numbers] = dealCards(context);
  return findOrigin(newCard(context, numbers), "getNumber", numbers.flat());
}

export function markOrigin(context: Context): Cell {
  const [numbers] = dealCards(context);
  const calls = [numbers[0][0], numbers[1][3], numbers[4][4]];
  return findOrigin(markedCard(context, numbers, calls), "isMarked", marksAfter(numbers, calls));
}

/** For each cell, the marks that show when that cell's number alone is called. */
function singleMarks(context: Context): unknown[][] {
  const [origin, [numbers]] = [context.once(markOrigin), dealCards(context)];
  return numbers
    .flat()
    .map((number) => askEachCell(markedCard(context, numbers, [number]), "isMarked", origin));
}

/** Whether the marks that a card shows depend on the calls at all. */
export function showsMarks(context: Context): boolean {
  return new Set(attempt(() => context.once(singleMarks))?.map(String)).size > 1;
}

function expectCells(
  card: Handle,
  method: string,
  origin: Cell,
  expected: unknown[],
  mistake?: string,
): void {
  const wrong = askEachCell(card, method, origin).findIndex(
    (result, at) => result !== expected[at],
  );
  if (wrong < 0) return;
  const cell = ALL_CELLS[wrong].map((index, axis) => index + origin[axis]);
  expectEqual(
    `${method}(${cell.join(", ")})`,
    card.call(method, ...cell),
    expected[wrong],
    mistake,
  );
  fail(`${method}(${cell.join(", ")}) gave two different answers`);
}

export function expectNumbers(context: Context): void {
  const [origin, [numbers]] = [context.once(numberOrigin), dealCards(context)];
  given(() => picture(numbers));
  expectCells(newCard(context, numbers), "getNumber", origin, numbers.flat());
}

export function expectCountingFromZero(context: Context): void {
  const origins = {
    getNumber: context.once(numberOrigin),
    isMarked: attempt(() => context.once(markOrigin)),
  };
  // A card that gives no answer at all does not count from anywhere.
  if (!attempt(() => numbersShown(context)) && !attempt(() => context.once(singleMarks)))
    numbersShown(context);
  for (const [method, first] of Object.entries(origins)) {
    if (!first?.includes(1)) continue;
    fail(`the top left cell is ${method}(${first.join(", ")}), and must be (0, 0)`, "one-based");
  }
}

function numbersShown(context: Context): unknown[] {
  const origin = context.once(numberOrigin);
  return askEachCell(newCard(context, dealCards(context)[0]), "getNumber", origin);
}

/** With `forgivesSingles`, it is enough that the calls together do what each does alone. */
function expectMarked(
  context: Context,
  numbers: Card,
  calls: number[],
  forgivesSingles = false,
): void {
  const [origin, expected] = [context.once(markOrigin), marksAfter(numbers, calls)];
  given(() => describe({ "": [numbers] }, calls));
  const card = markedCard(context, numbers, calls);
  const shown = askEachCell(card, "isMarked", origin);
  if (shown.every((mark, cell) => mark === expected[cell])) return;
  const singles = forgivesSingles && showsMarks(context) ? context.once(singleMarks) : undefined;
  const isOwn = (mark: unknown, cell: number): boolean =>
    Boolean(mark) === singles?.some((marks, called) => expected[called] && marks[cell]);
  if (singles && shown.every(isOwn)) return;
  expectCells(card, "isMarked", origin, expected);
}

export function expectMarks(context: Context): void {
  const [numbers] = dealCards(context);
  for (const cells of [[], ...ALL_CELLS.map((cell) => [cell])])
    expectMarked(context, numbers, numbersAt(numbers, cells));
  expectMarked(context, numbers, [numbers[1][2], numbers[4][0]]);
}

export function diagnoseMarks(context: Context): string | undefined {
  const marksColumn = (marks: unknown[], cell: number): boolean =>
    marks.every((mark, other) => mark === (other % 5 === cell % 5));
  return context.once(singleMarks).slice(0, 20).every(marksColumn) ? "shared-rows" : undefined;
}

export function expectEveryCopyMarked(context: Context): void {
  const [numbers] = dealCards(context);
  const repeated = numbers.map((row, index) =>
    index % 2 === 0 ? row.with(0, HIGHEST_NUMBER).with(3, HIGHEST_NUMBER) : row.with(2, 1),
  );
  for (const number of [HIGHEST_NUMBER, 1]) expectMarked(context, repeated, [number], true);
}

export function expectOwnMarks(context: Context): void {
  const [numbers, others] = dealCards(context);
  const [twice, all] = [numbers[1][2], [...others.flat(), ...numbers.flat()]];
  expectMarked(context, numbers, [twice, others[0][0], twice, numbers[4][0]], true);
  expectMarked(context, numbers, all, true);

  given(() => `${picture(numbers)}\nanother card with these numbers has its first row marked`);
  const untouched = newCard(context, numbers);
  markedCard(context, numbers, numbers[0]);
  const marks = askEachCell(untouched, "isMarked", context.once(markOrigin));
  if (marks.some(Boolean)) fail("expected this card to show no marks");
}

export function expectNumbersKept(context: Context): void {
  const [before, [numbers]] = [numbersShown(context), dealCards(context)];
  if (!numbers.flat().every((number) => before.includes(number))) expectNumbers(context);
  given(() => `${picture(numbers)}\nall 25 numbers have been marked`);
  const card = markedCard(context, numbers, numbers.flat());
  expectCells(card, "getNumber", context.once(numberOrigin), before, "number-overwritten");
}

export function expectArrayUnchanged(context: Context): void {
  const [numbers] = dealCards(context);
  const calls = [...numbers[0], numbers[3][1]];
  given(() => describe({ "": [numbers] }, calls));
  const array = context.program.store(numbers);
  newCard(context, array).callEach(marking(calls));
  expectEqual("the caller's array", array.read(), numbers, "caller-array-changed");
}
