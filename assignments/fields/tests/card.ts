import { type Card } from "@bingo-kit/core";
import { callInTurn, type Call, type Context, type Handle } from "@bingo-kit/grader/checks";
import { FIELDS, GET_ALL } from "./names.ts";
import { SAMPLE } from "./rules.ts";

function setting(card: Card): Call[] {
  return card.flat().map((number, at) => [`set${FIELDS[at]}`, [number]]);
}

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
  const marked = numbers.map((number, at) => (at % 2 === 0 ? 0 : number));
  // In both orders, so that no setter's stray write is always written over.
  const rounds = [marked, numbers, numbers.map((number, at) => number - marked[at])].flatMap(
    (values) =>
      [setting(toCard(values)), setting(toCard(values)).toReversed()].map((calls) => {
        const read = card.callEach([...calls, ...GET_ALL]).slice(calls.length);
        return FIELDS.filter((_, at) => read[at] !== values[at]);
      }),
  );
  return FIELDS.filter((field) => rounds.flat().includes(field));
}

/** A student's card, which a check can fill and read. */
export class TestCard {
  /** A wrong accessor is task 1's mistake, so other tasks reach its fields directly if they can. */
  private readonly bypassed: readonly string[];
  readonly handle: Handle;

  constructor(
    context: Context,
    private readonly mixedUp: readonly string[],
  ) {
    this.handle = newCard(context);
    this.bypassed = mixedUp.every((field) => this.handle.get(field) !== undefined) ? mixedUp : [];
  }

  fill(card: Card): Handle {
    this.handle.callEach(setting(card));
    for (const field of this.bypassed) this.handle.set(field, card.flat()[FIELDS.indexOf(field)]);
    return this.handle;
  }

  /** What gotBingo says as the card is made into each of these in turn. */
  answersFor(cards: readonly Card[]): unknown[] {
    if (this.mixedUp.length > 0) return cards.map((card) => this.fill(card).call("gotBingo"));
    const calls = cards.flatMap((card, at): Call[] => {
      const before = at > 0 ? cards[at - 1].flat() : [];
      return [
        ...setting(card).filter(([, [number]], field) => number !== before[field]),
        ["gotBingo", []],
      ];
    });
    return callInTurn(this.handle, calls).filter((_, at) => calls[at][0] === "gotBingo");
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
