import { expect, it } from "vitest";
import { exactOdds, RULES } from "./index.ts";

it.each([
  ["75-ball", 3834753446 / 88062975],
  ["75-ball-free", 8491934 / 205275],
  ["90-ball-rows", 15625 / 264],
])("gives the exact mean for %s", (name, mean) => {
  const odds = exactOdds(RULES[name]);
  expect(odds.mean).toBeCloseTo(mean, 11);
  expect(odds.within).toHaveLength(RULES[name].balls + 1);
  expect([odds.within[0], odds.within.at(-1)]).toEqual([0, 1]);
});

it("matches the hall game's chances as Durango Bill published them", () => {
  const { within } = exactOdds(RULES["75-ball-free"]);
  expect([19, 20, 25].map((calls) => within[calls].toFixed(6))).toEqual([
    "0.017993",
    "0.022874",
    "0.063961",
  ]);
});
