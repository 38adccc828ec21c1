import { expect, it } from "vitest";
import { randomCard } from "./card.ts";
import { ALL_CELLS, CROWDED_MISSES, linesOfZeros, NEAR_MISSES, withZeros } from "./patterns.ts";
import { seededRandom } from "./random.ts";
import { RULES } from "./rules.ts";

const card = randomCard(RULES["75-ball"], seededRandom(1));
const bitsOf = (cells) =>
  cells.reduce((bits, [row, column]) => bits | (1 << (row * 5 + column)), 0);

function* subsets(cells, size) {
  if (size === 0) yield [];
  for (let index = 0; size > 0 && index < cells.length; index++) {
    for (const rest of subsets(cells.slice(index + 1), size - 1)) yield [cells[index], ...rest];
  }
}

it("has no line in any miss", () => {
  const misses = [...NEAR_MISSES, ...CROWDED_MISSES];
  expect(misses.flatMap((marks) => linesOfZeros(withZeros(card, marks)))).toEqual([]);
});

it("would catch a false win on any five cells that are not a line", () => {
  const misses = CROWDED_MISSES.map(bitsOf);
  const uncaught = [...subsets(ALL_CELLS, 5)].filter((cells) => {
    const bits = bitsOf(cells);
    return !misses.some((marks) => (marks & bits) === bits);
  });
  expect(uncaught.map((cells) => linesOfZeros(withZeros(card, cells)).length)).toEqual(
    new Array(12).fill(1),
  );
});
