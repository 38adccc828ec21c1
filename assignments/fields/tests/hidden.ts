import { cellsOf, CROWDED_MISSES, LINES } from "@bingo-kit/core";
import type { Check } from "@bingo-kit/grader/checks";
import { expectEveryBall } from "./draws.ts";
import { expectEveryNumber } from "./new-cards.ts";
import { expectNoWin, expectWinsKeepCard } from "./wins.ts";

export default [
  {
    id: "uses-the-whole-range",
    task: 1,
    title: "every number of a column's range can come up",
    points: 6,
    needs: ["fills-each-column"],
    run: expectEveryNumber,
  },
  {
    id: "wins-only-on-lines",
    task: 2,
    title: "gotBingo is false for a crowded card with no line",
    points: 3,
    needs: ["wins-on-any-row"],
    run: (context) => expectNoWin(context, CROWDED_MISSES),
  },
  {
    id: "wins-on-two-lines",
    task: 2,
    title: "gotBingo is true for two lines, and changes nothing",
    points: 2,
    needs: ["wins-on-any-row"],
    run(context) {
      const lines = LINES.map(cellsOf);
      expectWinsKeepCard(
        context,
        lines.map((line, index) => [...line, ...lines[(index + 5) % lines.length]]),
      );
    },
  },
  {
    id: "draws-from-1-to-75",
    task: 3,
    title: "playGame can draw every ball from 1 to 75",
    points: 5,
    needs: ["marks-matching-fields"],
    run: expectEveryBall,
  },
] satisfies Check[];
