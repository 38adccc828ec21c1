import { RULES } from "@bingo-kit/core";
import { expect, it } from "vitest";
import { playOnAll } from "./agreement.ts";
import { measureCode } from "./code-size.ts";
import { DESIGNS } from "./designs.ts";
import { parse } from "./syntax.ts";

it("counts code, and not comments, blank lines or imports", () => {
  const text = `import {
      a,
    } from "a";

    /** if (a && b) */
    export function f(list: number[]) {
      // while (true)
      for (const item of list) {
        if (item > 1 && item < 9) return "a || b";

      }
    }
    const g = () => (a ? 1 : 2);`;
  expect(measureCode([parse("a.ts", text)])).toEqual({
    linesOfCode: 6,
    branches: 4,
    longestFunction: 5,
  });
});

it("notices a design that misses diagonals", () => {
  const careless = {
    id: "careless",
    createGame: (rules, players) =>
      DESIGNS[0].createGame({ ...rules, lines: ["row", "column"] }, players),
  };
  const { disagreements, meanCalls } = playOnAll([DESIGNS[0], careless], RULES["75-ball"], 200, 1);
  expect(disagreements).toBeGreaterThan(10);
  expect(disagreements).toBeLessThan(100);
  expect(meanCalls[1]).toBeGreaterThan(meanCalls[0]);
});
