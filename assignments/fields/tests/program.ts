// How the checks reach the student's two classes.
import { ALL_CELLS, type Card } from "@bingo-kit/core";
import type { Call, Context, Handle } from "@bingo-kit/grader/checks";
import { GET_ALL, SETTERS } from "./names.ts";

type Running = Pick<Context, "program">;

export function cardFile({ program }: Running): Handle {
  return program.load("src/BingoCard.ts");
}

export function newCard(context: Running): Handle {
  return cardFile(context).construct("BingoCard");
}

export function bingoClass(context: Running): Handle {
  // Bingo.ts may make a card as it loads, so a stand-in for BingoCard must be in place by then.
  cardFile(context);
  return context.program.load("src/Bingo.ts").getClass("Bingo");
}

/** The 25 calls of setters that put these numbers on a card. */
export function setterCalls(numbers: Card): Call[] {
  return ALL_CELLS.map(([row, column], index) => [SETTERS[index], [numbers[row][column]]]);
}

export function cardWith(context: Running, numbers: Card): Handle {
  const card = newCard(context);
  card.callEach(setterCalls(numbers));
  return card;
}

/** What the card's getters give, as five rows. */
export function numbersOn(card: Handle): Card {
  const numbers = card.callEach(GET_ALL).map((value) => (typeof value === "number" ? value : NaN));
  return [0, 5, 10, 15, 20].map((start) => numbers.slice(start, start + 5));
}
