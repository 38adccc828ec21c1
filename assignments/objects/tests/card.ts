import { ALL_CELLS, range, type Card, type Cell } from "@bingo-kit/core";
import {
  expectEqual,
  expectGames,
  fail,
  given,
  passes,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import {
  askEachCell,
  firstCard,
  markedCard,
  marking,
  markOrigin,
  marksShown,
  newCard,
  numberOrigin,
  showsMarks,
} from "./card-reader.ts";
import { Dealer, describeHand, picture } from "./dealer.ts";
import { HIGHEST_NUMBER, marksAfter } from "./rules.ts";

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
  const [origin, dealer] = [context.once(numberOrigin), new Dealer(context)];
  for (const numbers of [dealer.cards[0], dealer.cardWithRepeats()]) {
    given(() => picture(numbers));
    expectCells(newCard(context, numbers), "getNumber", origin, numbers.flat());
  }
}

/** What getNumber gives before any mark. Unless that is the card's numbers in some order, it fails. */
function numbersShown(context: Context): unknown[] {
  const [origin, numbers] = [context.once(numberOrigin), firstCard(context)];
  const shown = askEachCell(newCard(context, numbers), "getNumber", origin);
  if (!numbers.flat().every((number) => shown.includes(number))) expectNumbers(context);
  return shown;
}

export function expectCountingFromZero(context: Context): void {
  // A card that gives no real answer does not count from anywhere.
  if (!context.probe(showsMarks)) context.once(numbersShown);
  const origins = { getNumber: context.probe(numberOrigin), isMarked: context.probe(markOrigin) };
  for (const [method, first] of Object.entries(origins)) {
    if (!first?.includes(1)) continue;
    fail(`the top left cell is ${method}(${first.join(", ")}), and must be (0, 0)`, "one-based");
  }
}

/** Reads every cell after each call of a number on the card, and after the last call. */
function expectMarking(context: Context, games: { numbers: Card; steps: number[] }[]): void {
  const origin = context.once(markOrigin);
  expectGames(context, games, ({ numbers, steps }) => {
    let made = 0;
    given(() => describeHand([numbers], steps.slice(0, made)));
    const card = newCard(context, numbers);
    expectCells(card, "isMarked", origin, marksAfter(numbers, []));
    for (const [at, number] of steps.entries()) {
      if (at < steps.length - 1 && !numbers.flat().includes(number)) continue;
      card.callEach(marking(steps.slice(made, (made = at + 1))));
      expectCells(card, "isMarked", origin, marksAfter(numbers, steps.slice(0, made)));
    }
  });
}

/** In one order and then the other, so that a mark that spreads to any other cell shows. */
export function expectMarks(context: Context): void {
  const dealer = new Dealer(context);
  const [numbers] = dealer.cards;
  const steps = dealer.shuffled(range(1, HIGHEST_NUMBER));
  expectMarking(context, [
    { numbers, steps },
    { numbers, steps: steps.toReversed() },
  ]);
}

export function diagnoseMarks(context: Context): string | undefined {
  const numbers = firstCard(context);
  const marksColumn = (number: number, cell: number): boolean =>
    marksShown(context, numbers, [number]).every(
      (mark, other) => mark === (other % 5 === cell % 5),
    );
  return numbers.flat().slice(0, 20).every(marksColumn) ? "shared-rows" : undefined;
}

/** Where single calls go wrong, that has been charged, and it is enough that calls together do what each does alone. */
function expectFurtherMarking(context: Context, games: { numbers: Card; steps: number[] }[]): void {
  if (passes(() => context.once(expectMarks)) || !context.probe(showsMarks))
    return expectMarking(context, games);
  for (const { numbers, steps } of games) {
    context.program.restart();
    const [called, plain] = [marksAfter(numbers, steps), firstCard(context)];
    const misses = new Set(steps.filter((number) => !numbers.flat().includes(number)));
    const alone = [...plain.flat().filter((_, cell) => called[cell]), ...misses];
    const singles = alone.map((number) => marksShown(context, plain, [number]));
    const isExplained = (mark: unknown, cell: number): boolean =>
      mark === called[cell] || Boolean(mark) === singles.some((marks) => marks[cell]);
    if (!marksShown(context, numbers, steps).every(isExplained)) expectMarking(context, games);
  }
}

export function expectEveryCopyMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [plain] = dealer.cards;
  const [often, twice] = plain[2];
  // Copies in one row, in one column and apart.
  const patterned = plain.map((row, at) =>
    at % 2 === 0 ? row.with(0, often).with(3, often) : row.with(2, twice),
  );
  const numbers = dealer.cardWithRepeats();
  const steps = dealer.shuffled([...new Set(numbers.flat())]).slice(0, 7);
  expectFurtherMarking(context, [
    { numbers: patterned, steps: [often, twice] },
    { numbers, steps },
  ]);
}

export function expectOwnMarks(context: Context): void {
  const dealer = new Dealer(context);
  const [numbers, ...others] = dealer.cards;
  const some = dealer.shuffled(numbers.flat()).slice(0, 3);
  const misses = others.flat(2).filter((number) => !numbers.flat().includes(number));
  const steps = [some[0], some[0], ...some, some[1], ...misses, ...misses];
  expectFurtherMarking(context, [{ numbers, steps }]);

  context.program.restart();
  const [origin, isArrayKept] = [
    context.once(markOrigin),
    passes(() => context.once(expectArrayKept)),
  ];
  given(() => `${picture(numbers)}\nanother card with these numbers has its first row marked`);
  const shared = isArrayKept ? context.program.store(numbers) : numbers;
  const earlier = newCard(context, shared);
  newCard(context, shared).callEach(marking(numbers[0]));
  for (const card of [earlier, newCard(context, shared)])
    if (askEachCell(card, "isMarked", origin).some(Boolean))
      fail("expected this card to show no marks");
}

export function expectNumbersKept(context: Context): void {
  const [before, origin, numbers] = [
    context.once(numbersShown),
    context.once(numberOrigin),
    firstCard(context),
  ];
  expectGames(context, [{ steps: numbers.flat() }], ({ steps }) => {
    given(() => describeHand([numbers], steps));
    expectCells(
      markedCard(context, numbers, steps),
      "getNumber",
      origin,
      before,
      "number-overwritten",
    );
  });
}

function expectArrayKept(context: Context): void {
  const numbers = firstCard(context);
  expectGames(context, [{ steps: numbers.flat() }], ({ steps }) => {
    given(() => describeHand([numbers], steps));
    const array = context.program.store(numbers);
    newCard(context, array).callEach(marking(steps));
    expectEqual("the caller's array", array.read(), numbers, "caller-array-changed");
  });
}

export function expectArrayUnchanged(context: Context): void {
  context.once(expectArrayKept);
  // A card that does nothing has not spared the array.
  if (!context.probe(showsMarks)) context.once(numbersShown);
}
