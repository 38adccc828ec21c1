// Task 1: Card. `expectCells` asks a getter about all 25 cells, and fails at the first wrong answer.
import { ALL_CELLS, range, type Card } from "@bingo-kit/core";
import {
  expectEqual,
  expectGames,
  fail,
  given,
  passes,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { expectCells, FIND_TOP_LEFT, readCells } from "./card-reader.ts";
import { construct, markEach, newCard } from "./classes.ts";
import { Dealer, withNumberIn } from "./dealer.ts";
import { drawCards } from "./drawing.ts";
import { HIGHEST_NUMBER, marksAfter } from "./rules.ts";

/** "getNumber returns that cell's number", and each card has its own numbers. */
export function expectNumbers(context: Context): void {
  // expectCells needs this result, and `once` remembers it. It is asked for here because finding it
  // is quick before the program has run, and slow in the middle of a run.
  context.once(FIND_TOP_LEFT.getNumber);
  const dealer = new Dealer(context);
  const dealt = [dealer.plainCards[0], dealer.cardWithRepeats()];
  given(() => drawCards(dealt, []));
  // Both are made before either is read, so that cards that share their numbers show.
  const cards = dealt.map((numbers) => newCard(context, numbers));
  for (const [at, card] of cards.entries())
    expectCells(context, card, "getNumber", dealt[at].flat(), { owner: `card ${at + 1}` });
}

/** "Rows and columns start at 0." The other checks read a card from wherever it starts. */
export function expectCountingFromZero(context: Context): void {
  for (const [getter, findTopLeft] of Object.entries(FIND_TOP_LEFT)) {
    const topLeft = context.probe(findTopLeft);
    if (topLeft?.includes(1))
      fail(
        `the top left cell is ${getter}(${topLeft.join(", ")}), and must be (0, 0)`,
        "one-based",
      );
  }
  // A card that gives no real numbers does not count from anywhere.
  context.once(numbersShown);
}

/** "No cell is marked yet", and "markNumber marks every cell that holds the number, if any." */
export function expectMarks(context: Context): void {
  const dealer = new Dealer(context);
  const [numbers] = dealer.plainCards;
  const everyNumber = dealer.shuffled(range(1, HIGHEST_NUMBER));
  // In both orders, so that a mark that spreads to any other cell shows.
  const games = [{ steps: everyNumber }, { steps: everyNumber.toReversed() }];
  expectGames(context, games, ({ steps }) => {
    const calls: number[] = [];
    given(() => drawCards([numbers], calls));
    const card = newCard(context, numbers);
    const expectMarksSoFar = (): void =>
      expectCells(context, card, "isMarked", marksAfter(numbers, calls));
    expectMarksSoFar();
    for (const [at, number] of steps.entries()) {
      // The cells are read after each number that is on the card, and after the last.
      if (!numbers.flat().includes(number) && at < steps.length - 1) continue;
      const latest = steps.slice(calls.length, at + 1);
      calls.push(...latest);
      markEach(card, latest);
      expectMarksSoFar();
    }
  });
}

/** "Any number can be anywhere on a card, even more than once." */
export function expectEveryCopyMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [plain] = dealer.plainCards;
  const number = plain[2][2];
  const everyOtherCell = ALL_CELLS.filter((_, at) => at % 2 === 0);
  const scattered = dealer.cardWithRepeats();
  expectRepeatsMakeNoDifference(context, [
    { numbers: withNumberIn(plain, everyOtherCell, number), steps: [number] },
    { numbers: withNumberIn(plain, ALL_CELLS, number), steps: [number] },
    { numbers: scattered, steps: dealer.shuffled([...new Set(scattered.flat())]).slice(0, 7) },
  ]);
}

/** "Marks stay marked", and each card has its own marks. */
export function expectOwnMarks(context: Context): void {
  const dealer = new Dealer(context);
  const [numbers, otherNumbers] = dealer.plainCards;
  const hits = dealer.shuffled(numbers.flat()).slice(0, 3);
  const misses = dealer.callsThatMiss([numbers]);
  const steps = [...hits, ...hits, hits[0], ...misses, ...misses];
  expectRepeatsMakeNoDifference(context, [{ numbers, steps }]);

  // Cards may be made from one array, unless they write into it, which has a check of its own.
  const leavesArrayAlone = passes(() => context.once(expectNoWritesToArray));
  const array = leavesArrayAlone ? context.program.store(numbers) : numbers;
  const card = construct(context, "Card", array);
  const noMarks = readCells(context, card, "isMarked");
  markEach(card, hits);
  const itsMarks = readCells(context, card, "isMarked");

  given(() => `${drawCards([numbers], hits)}\nthen a second card is made with the same numbers`);
  const twin = construct(context, "Card", array);
  expectCells(context, card, "isMarked", itsMarks, { owner: "the first card" });
  expectCells(context, twin, "isMarked", noMarks, { owner: "the second card" });

  given(() => `${drawCards([numbers], hits)}\nthen other cards are made, and fully marked`);
  markEach(twin, numbers.flat());
  markEach(newCard(context, otherNumbers), otherNumbers.flat());
  expectCells(context, card, "isMarked", itsMarks, { owner: "the first card" });
}

/** "getNumber still gives the number after its cell is marked." */
export function expectNumbersKept(context: Context): void {
  const [numbers] = new Dealer(context).plainCards;
  const before = context.once(numbersShown);
  expectGames(context, [{ steps: numbers.flat() }], ({ steps }) => {
    given(() => drawCards([numbers], steps));
    const card = markedCard(context, numbers, steps);
    expectCells(context, card, "getNumber", before, { mistake: "number-overwritten" });
  });
}

/** "The array that was passed to the constructor is never changed." */
export function expectArrayUnchanged(context: Context): void {
  context.once(expectNoWritesToArray);
  expectSomeMarks(context);
}

/** The rule alone, which a card that marks nothing also keeps. Its points take some marks too. */
function expectNoWritesToArray(context: Context): void {
  const [numbers] = new Dealer(context).plainCards;
  expectGames(context, [{ steps: numbers.flat() }], ({ steps }) => {
    given(() => drawCards([numbers], steps));
    const array = context.program.store(numbers);
    markEach(construct(context, "Card", array), steps);
    expectEqual("the caller's array", array.read(), numbers, "caller-array-changed");
  });
}

/** Each game must mark what a card without repeats does, when the same cells are called once each. */
function expectRepeatsMakeNoDifference(
  context: Context,
  games: { numbers: Card; steps: number[] }[],
): void {
  expectSomeMarks(context);
  const [plain] = new Dealer(context).plainCards;
  expectGames(context, games, ({ numbers, steps }) => {
    const expected = marksAfter(numbers, steps);
    const onceEach = plain.flat().filter((_, cell) => expected[cell]);
    const withoutRepeats = marksShown(context, plain, onceEach);
    context.program.restart();
    given(() => drawCards([numbers], steps));
    const card = markedCard(context, numbers, steps);
    if (readCells(context, card, "isMarked").join() !== withoutRepeats.join())
      expectCells(context, card, "isMarked", expected);
  });
}

/** A card that marks nothing breaks few rules, but has not earned their points. */
function expectSomeMarks(context: Context): void {
  if (!context.once(showsMarks)) context.once(expectMarks);
}

/** Whether what isMarked says depends on the calls at all. */
function showsMarks(context: Context): boolean {
  const [numbers] = new Dealer(context).plainCards;
  const before = marksShown(context, numbers, []);
  return marksShown(context, numbers, numbers.flat()).join() !== before.join();
}

/** What getNumber gives on a new card. Unless that is the card's numbers in some order, this fails. */
function numbersShown(context: Context): unknown[] {
  const [numbers] = new Dealer(context).plainCards;
  const shown = readCells(context, newCard(context, numbers), "getNumber");
  if (!numbers.flat().every((number) => shown.includes(number))) expectNumbers(context);
  return shown;
}

export function marksShown(context: Context, numbers: Card, calls: readonly number[]): unknown[] {
  return readCells(context, markedCard(context, numbers, calls), "isMarked");
}

function markedCard(context: Context, numbers: Card, calls: readonly number[]): Handle {
  const card = newCard(context, numbers);
  markEach(card, calls);
  return card;
}
