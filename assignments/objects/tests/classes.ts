// Makes the student's objects. When the grader tries a failed check again, they get right methods.
import { ALL_CELLS, type Card } from "@bingo-kit/core";
import {
  attempt,
  type Call,
  type Context,
  type Handle,
  type StandIn,
} from "@bingo-kit/grader/checks";
import { Dealer } from "./dealer.ts";
import { isWin } from "./rules.ts";

export const CARD: StandIn = { name: "Card", task: 1 };
export const PLAYER: StandIn = { name: "Player", task: 2 };
/** A wrong Card can spoil a right isWinner, through a method that the student has added to Card. */
export const IS_WINNER: StandIn = { name: "isWinner", task: 1 };

/** Asking a stand-in card for its marks here is much quicker than asking through the program. */
const standInMarks = new WeakMap<Handle, () => boolean[]>();

export function construct({ program }: Context, name: string, ...values: unknown[]): Handle {
  return program.load(`src/${name}.ts`).construct(name, ...values);
}

/** Calls markNumber on a card or a player, with each number in turn. */
export function markEach(target: Handle, numbers: readonly number[]): void {
  target.callEach(numbers.map((number): Call => ["markNumber", [number]]));
}

export function newCard(context: Context, numbers: Card): Handle {
  if (!context.standIns.includes(CARD)) return construct(context, "Card", numbers);
  const card = context.probe(canMakeCard)
    ? construct(context, "Card", numbers)
    : withoutConstructor(context, "Card");
  const called = new Set<unknown>();
  const getNumber = (row: number, column: number): unknown =>
    row < 0 ? undefined : numbers.at(row)?.[column];
  card.stage("getNumber", getNumber);
  card.stage("isMarked", (row: number, column: number) => called.has(getNumber(row, column)));
  card.stage("markNumber", (number: number) => void called.add(number));
  standInMarks.set(card, () => numbers.flat().map((number) => called.has(number)));
  return card;
}

export function newPlayer(context: Context, name: string, cards: Handle[]): Handle {
  const make = (): Handle => construct(context, "Player", name, cards);
  const isWinner = (): boolean => cards.some((card) => isWin(marksOn(card)));
  if (!context.standIns.includes(PLAYER)) {
    const player = make();
    if (context.standIns.includes(IS_WINNER)) player.stage("isWinner", isWinner);
    return player;
  }
  const player = attempt(make) ?? withoutConstructor(context, "Player");
  player.stage("getName", () => name);
  player.stage("getCards", () => cards);
  player.stage("isWinner", isWinner);
  player.stage("markNumber", (number: number) => {
    for (const card of cards) card.call("markNumber", number);
  });
  return player;
}

function marksOn(card: Handle): unknown[] {
  return standInMarks.get(card)?.() ?? card.callEach(ALL_CELLS.map((cell) => ["isMarked", cell]));
}

function canMakeCard(context: Context): boolean {
  construct(context, "Card", new Dealer(context).plainCards[0]);
  return true;
}

/** For a class whose constructor fails. The object still has the methods that the student added. */
function withoutConstructor({ program }: Context, name: string): Handle {
  const object = program.store({});
  object.set("__proto__", program.load(`src/${name}.ts`).getClass(name).get("prototype"));
  return object;
}
