import { ALL_CELLS, type Card } from "@bingo-kit/core";
import { attempt, expectEqual, showing, type Context, type Handle } from "@bingo-kit/grader/checks";
import { askEachCell, dealCards, describeCalls, marking, newCard, picture } from "./objects.ts";

function expectEachCell(
  card: Handle,
  method: string,
  expected: readonly unknown[],
  mistake?: string,
): void {
  const results = askEachCell(card, method);
  const wrong = results.findIndex((result, index) => result !== expected[index]);
  if (wrong >= 0)
    expectEqual(`${method}(${ALL_CELLS[wrong].join(", ")})`, results[wrong], expected[wrong], {
      mistake,
    });
}

export function expectNumbers(context: Context, numbers: Card): void {
  showing(
    () => picture(numbers),
    () => expectEachCell(newCard(context, numbers), "getNumber", numbers.flat()),
  );
}

export function expectMarked(context: Context, numbers: Card, calls: readonly number[]): void {
  showing(
    () => `${picture(numbers)}\n${describeCalls(calls)}`,
    () => {
      const card = newCard(context, numbers);
      card.callEach(marking(calls));
      expectEachCell(
        card,
        "isMarked",
        numbers.flat().map((number) => calls.includes(number)),
      );
    },
  );
}

export function expectOwnMarks(context: Context, numbers: Card): void {
  const [first, second] = [newCard(context, numbers), newCard(context, numbers)];
  first.callEach(marking(numbers[0]));
  showing(
    () =>
      `${picture(numbers)}\nThis card's first row was marked on another card with the same numbers.`,
    () =>
      expectEachCell(
        second,
        "isMarked",
        ALL_CELLS.map(() => false),
      ),
  );
}

export function expectNumbersKept(context: Context): void {
  const [numbers] = dealCards(context);
  const card = newCard(context, numbers);
  const wasRight = askEachCell(card, "getNumber").join() === numbers.join();
  showing(
    () => `${picture(numbers)}\nall 25 numbers have been marked`,
    () => {
      card.callEach(marking(numbers.flat()));
      expectEachCell(
        card,
        "getNumber",
        numbers.flat(),
        wasRight ? "number-overwritten" : undefined,
      );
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

export function diagnoseCard(context: Context): string | undefined {
  const [numbers] = dealCards(context);
  const card = newCard(context, numbers);
  if (attempt(() => askEachCell(card, "getNumber", 1))?.join() === numbers.join())
    return "one-based";

  card.call("markNumber", numbers[1][3]);
  const marksAre = (first: number, isMarked: (row: number, column: number) => boolean): boolean =>
    attempt(() => askEachCell(card, "isMarked", first))?.join() ===
    ALL_CELLS.map((cell) => isMarked(...cell)).join();
  if (marksAre(1, (row, column) => row === 1 && column === 3)) return "one-based";
  return marksAre(0, (_, column) => column === 3) ? "shared-rows" : undefined;
}
