import { ALL_CELLS, type Card, type Cell } from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  fail,
  showing,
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
export function singleMarks(context: Context): unknown[][] {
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
  method: string,
  [top, left]: Cell,
  actual: unknown[],
  expected: unknown[],
  mistake?: string,
): void {
  for (const [index, [row, column]] of ALL_CELLS.entries()) {
    expectEqual(`${method}(${top + row}, ${left + column})`, actual[index], expected[index], {
      mistake,
    });
  }
}

export function expectNumbers(context: Context): void {
  const [origin, [numbers]] = [context.once(numberOrigin), dealCards(context)];
  showing(
    () => picture(numbers),
    () =>
      expectCells(
        "getNumber",
        origin,
        askEachCell(newCard(context, numbers), "getNumber", origin),
        numbers.flat(),
      ),
  );
}

export function expectCountingFromZero(context: Context): void {
  const [numbers] = dealCards(context);
  const origins = {
    getNumber: context.once(numberOrigin),
    isMarked: attempt(() => context.once(markOrigin)),
  };
  for (const [method, origin] of Object.entries(origins)) {
    if (!origin?.includes(1)) continue;
    fail(
      `${picture(numbers)}\nexpected ${method}(0, 0) to be the top left cell, but ${method}(${origin.join(", ")}) is`,
      { mistake: "one-based" },
    );
  }
  // A card whose cells cannot be told apart does not count from anywhere.
  const hasCells =
    showsMarks(context) ||
    new Set(askEachCell(newCard(context, numbers), "getNumber", ORIGINS[0])).size > 1;
  if (!hasCells) expectNumbers(context);
}

/** With `singles`, it is enough that the calls together do what each does alone. */
function expectMarked(
  context: Context,
  numbers: Card,
  calls: readonly number[],
  singles?: unknown[][],
): void {
  const origin = context.once(markOrigin);
  const expected = marksAfter(numbers, calls);
  const own = expected.map((_, cell) =>
    singles?.some((marks, called) => expected[called] && marks[cell]),
  );
  showing(
    () => describe([["", numbers]], calls),
    () => {
      const actual = askEachCell(markedCard(context, numbers, calls), "isMarked", origin);
      if (!singles || actual.map(Boolean).join() !== own.join())
        expectCells("isMarked", origin, actual, expected);
    },
  );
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

function ownSingles(context: Context): unknown[][] | undefined {
  return showsMarks(context) ? context.once(singleMarks) : undefined;
}

export function expectEveryCopyMarked(context: Context): void {
  const [singles, [numbers]] = [ownSingles(context), dealCards(context)];
  const repeated = numbers.map((row, index) =>
    index % 2 === 0 ? row.with(0, HIGHEST_NUMBER).with(3, HIGHEST_NUMBER) : row.with(2, 1),
  );
  for (const number of [HIGHEST_NUMBER, 1]) expectMarked(context, repeated, [number], singles);
}

export function expectOwnMarks(context: Context): void {
  const [singles, [numbers, others]] = [ownSingles(context), dealCards(context)];
  expectMarked(
    context,
    numbers,
    [numbers[1][2], others[0][0], numbers[1][2], numbers[4][0]],
    singles,
  );
  expectMarked(context, numbers, [...others.flat(), ...numbers.flat()], singles);

  const untouched = newCard(context, numbers);
  markedCard(context, numbers, numbers[0]);
  if (!askEachCell(untouched, "isMarked", context.once(markOrigin)).some(Boolean)) return;
  fail(
    `${picture(numbers)}\nThis card's first row was marked on another card, and this one shows the marks.`,
  );
}

export function expectNumbersKept(context: Context): void {
  const [origin, [numbers]] = [context.once(numberOrigin), dealCards(context)];
  const card = newCard(context, numbers);
  const before = askEachCell(card, "getNumber", origin);
  const hasNumbers = numbers.flat().every((number) => before.includes(number));
  showing(
    () => `${picture(numbers)}\nall 25 numbers have been marked`,
    () => {
      card.callEach(marking(numbers.flat()));
      const after = askEachCell(card, "getNumber", origin);
      if (hasNumbers) expectCells("getNumber", origin, after, before, "number-overwritten");
      else expectCells("getNumber", origin, after, numbers.flat());
    },
  );
}

export function expectArrayUnchanged(context: Context): void {
  const [numbers] = dealCards(context);
  const callersArray = context.program.store(numbers);
  newCard(context, callersArray).callEach(marking([...numbers[0], numbers[3][1]]));
  expectEqual("the caller's array, after six numbers were marked", callersArray.read(), numbers, {
    mistake: "caller-array-changed",
  });
}
