import { ALL_CELLS, cellsOf, CROWDED_MISSES, LINES, withZeros } from "@bingo-kit/core";
import type { Check } from "@bingo-kit/grader/checks";
import { cardSource, SAMPLE } from "./cards.ts";
import { expectEveryBall, expectFurtherGames } from "./games.ts";
import { expectPicksThenCard } from "./main-runs.ts";
import { expectBoard } from "./printing.ts";
import { asFile, diagnoseReading, expectRead } from "./reading.ts";
import { expectCardUnchanged, expectWins } from "./wins.ts";

export default [
  {
    id: "reads-any-card",
    task: 1,
    title: "fillCard reads whichever file it is given",
    points: 3,
    needs: ["reads-the-sample"],
    run(context) {
      const nextCard = cardSource(context.seed);
      for (const path of ["other.in", "bingo.in", "third card.txt"]) {
        const card = nextCard();
        expectRead(context, path, asFile(card), card);
      }
    },
    diagnose: diagnoseReading,
  },
  {
    id: "prints-any-card",
    task: 2,
    title: "printCard prints any card, with a mark in any cell",
    points: 2,
    needs: ["prints-the-rows"],
    run(context) {
      const nextCard = cardSource(context.seed);
      for (const cell of ALL_CELLS) expectBoard(context, withZeros(nextCard(), [cell]));
    },
  },
  {
    id: "wins-only-on-lines",
    task: 3,
    title: "checkForWin finds no win on a crowded card with no line",
    points: 3,
    needs: ["finds-no-win"],
    run(context) {
      const nextCard = cardSource(context.seed);
      expectWins(
        context,
        [...CROWDED_MISSES, ALL_CELLS].map((marks) => withZeros(nextCard(), marks)),
      );
    },
  },
  {
    id: "wins-among-other-marks",
    task: 3,
    title: "checkForWin finds a line among other marks",
    points: 3,
    needs: ["finds-no-win"],
    run(context) {
      const lines = LINES.map(cellsOf);
      const extras = [
        ...lines,
        ...CROWDED_MISSES.slice(0, 4).map((marks) => marks.filter((_, index) => index % 3 === 0)),
      ];
      expectWins(
        context,
        lines.flatMap((line) => extras.map((marks) => withZeros(SAMPLE, [...line, ...marks]))),
      );
    },
  },
  {
    id: "leaves-card-unchanged",
    task: 3,
    title: "checkForWin leaves the card as it was",
    points: 2,
    needs: ["finds-no-win"],
    run: expectCardUnchanged,
  },
  {
    id: "draws-from-1-to-75",
    task: 4,
    title: "playGame can draw every ball from 1 to 75, and no other",
    points: 5,
    needs: ["plays-and-marks"],
    run: expectEveryBall,
  },
  {
    id: "plays-again",
    task: 4,
    title: "playGame starts afresh each time it is called",
    points: 2,
    needs: ["plays-and-marks"],
    run: expectFurtherGames,
  },
  {
    id: "plays-the-card-in-the-file",
    task: 5,
    title: "main plays whichever card is in bingo.in",
    points: 2,
    needs: ["shows-picks-and-card"],
    run: (context) => expectPicksThenCard(context, cardSource(context.seed)()),
  },
] satisfies Check[];
