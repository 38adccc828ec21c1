// Builds cards and players for the classes that use them. Where one is too wrong for its user to be
// judged at all, it is given methods of ours.
import type { Card } from "@bingo-kit/core";
import type { Context, Handle } from "@bingo-kit/grader/checks";
import {
  askEachCell,
  firstCard,
  marking,
  markOrigin,
  marksShown,
  newCard,
  showsMarks,
} from "./card-reader.ts";
import { hasWon } from "./rules.ts";

export interface Cards {
  make: (numbers: Card) => Handle;
  marksOn: (card: Handle) => boolean[];
}

export function newPlayer({ program }: Context, name: string, cards: Handle[]): Handle {
  return program.load("src/Player.ts").construct("Player", name, cards);
}

/** Whether a player starts without a win, and has one when all is marked. */
function canWin(context: Context, { make }: Cards): boolean {
  const numbers = firstCard(context);
  const player = newPlayer(context, "Ada", [make(numbers)]);
  const answers = player.callEach([["isWinner", []], ...marking(numbers.flat()), ["isWinner", []]]);
  return !answers[0] && Boolean(answers.at(-1));
}

function realCards(context: Context): Cards {
  const origin = context.probe(markOrigin) ?? [0, 0];
  return {
    make: (numbers) => newCard(context, numbers),
    marksOn: (card) => askEachCell(card, "isMarked", origin).map(Boolean),
  };
}

function standInCards(context: Context): Cards {
  return {
    make(numbers) {
      const [card, calls] = [newCard(context, numbers), new Array<number>()];
      card.replace("markNumber", (number: number) => void calls.push(number));
      card.replace("isMarked", (row: number, column: number) =>
        calls.includes(numbers.at(row)?.[column] ?? NaN),
      );
      return card;
    },
    marksOn: (card) => askEachCell(card, "isMarked", [0, 0]).map(Boolean),
  };
}

function winsWithRealCards(context: Context): boolean {
  return canWin(context, realCards(context));
}

/** A card that throws or hangs is not wrong but unfinished, and blocks what needs it. */
function spoilPlayers(context: Context): boolean {
  if (context.probe(winsWithRealCards)) return false;
  const numbers = firstCard(context);
  const [none, all] = [[], numbers.flat()].map((calls) =>
    marksShown(context, numbers, calls).map(Boolean),
  );
  return context.once(markOrigin).includes(1) || none.includes(true) || all.includes(false);
}

/** With `toRead`, the check will read the cards' marks. */
export function cardsForPlayers(context: Context, toRead = false): Cards {
  return context.probe(spoilPlayers) || (toRead && !context.probe(showsMarks))
    ? standInCards(context)
    : realCards(context);
}

export function spoilGames(context: Context): boolean {
  return (
    !canWin(context, cardsForPlayers(context)) ||
    newPlayer(context, "Bo", []).call("getName") !== "Bo"
  );
}

export function standInPlayer(
  context: Context,
  name: string,
  hand: Handle[],
  numbers: readonly Card[],
): Handle {
  const [player, calls] = [newPlayer(context, name, hand), new Array<number>()];
  player.replace("getName", () => name);
  player.replace("isWinner", () => hasWon(numbers, calls));
  player.replace("markNumber", (number: number) => {
    calls.push(number);
    for (const card of hand) card.call("markNumber", number);
  });
  return player;
}
