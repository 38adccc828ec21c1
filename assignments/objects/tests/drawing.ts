// Draws a game for the message of a failed check.
import { range, type Card, type Entry } from "@bingo-kit/core";

const CARDS_ACROSS = 3;
const CARD_WIDTH = 24;

export function drawCards(cards: readonly Card[], calls: readonly number[]): string {
  const titled = cards.map((card, at) => ({
    name: cards.length > 1 ? `card ${at + 1}` : "",
    cards: [card],
  }));
  return drawPlayers(titled, calls);
}

/** Each card stands under its player's name. */
export function drawPlayers(players: readonly Entry[], calls: readonly number[]): string {
  const drawings = players.flatMap(({ name, cards }) =>
    cards.map((card) => [` ${name}`, ...card.map((row) => drawRow(row, calls))]),
  );
  const lines: string[] = [];
  for (let first = 0; first < drawings.length; first += CARDS_ACROSS)
    lines.push(...sideBySide(drawings.slice(first, first + CARDS_ACROSS)));
  const called =
    calls.length > 0 ? `numbers called: ${calls.join(" ")}` : "no number has been called";
  return [...lines.filter(Boolean), called].join("\n");
}

/** A called number is put in brackets, as an X would hide that a card holds it twice. */
function drawRow(row: readonly number[], calls: readonly number[]): string {
  return row
    .map((number) => (calls.includes(number) ? `[${number}]` : `${number} `).padStart(4))
    .join("");
}

function sideBySide(drawings: string[][]): string[] {
  return range(0, 5).map((line) =>
    drawings
      .map((drawing) => drawing[line].padEnd(CARD_WIDTH))
      .join("")
      .trimEnd(),
  );
}
