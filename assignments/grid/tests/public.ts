import { CROWDED_MISSES, withZeros } from "@bingo-kit/core";
import { typeCheck, type Check } from "@bingo-kit/grader/checks";
import { SAMPLE } from "./cards.ts";
import {
  diagnoseStop,
  expectMarks,
  expectNoRepeats,
  expectPicksPrinted,
  expectStop,
} from "./games.ts";
import { expectPicksThenCard } from "./main-runs.ts";
import { expectBoard, expectHeader } from "./printing.ts";
import { asFile, diagnoseReading, expectRead, expectRefused } from "./reading.ts";
import { expectCount, expectKind } from "./summary.ts";
import { closeCalls, diagnoseLines, expectWins, singleLines } from "./wins.ts";

const GAME = ["plays-and-marks"];
const EVERYTHING = ["reads-the-sample", "prints-the-rows", "finds-no-win", ...GAME];

export default [
  {
    id: "reads-the-sample",
    task: 1,
    title: "fillCard reads bingo.in, row by row",
    points: 6,
    run: (context) => expectRead(context, "bingo.in", asFile(SAMPLE), SAMPLE),
    diagnose: diagnoseReading,
  },
  {
    id: "reads-any-line-ends",
    task: 1,
    title: "fillCard copes with Windows line ends, and with none at the end",
    points: 3,
    needs: ["reads-the-sample"],
    run(context) {
      for (const text of [asFile(SAMPLE), asFile(SAMPLE, "\r\n")]) {
        expectRead(context, "bingo.in", text, SAMPLE);
        expectRead(context, "bingo.in", text.trimEnd(), SAMPLE);
      }
    },
    diagnose: diagnoseReading,
  },
  {
    id: "refuses-bad-files",
    task: 1,
    title: "fillCard throws an Error for a bad file",
    points: 3,
    needs: ["reads-the-sample"],
    run(context) {
      const text = asFile(SAMPLE);
      expectRefused(context, "only 24 numbers", text.replace("70\n", ""));
      expectRefused(context, "26 numbers", `${text}5\n`);
      expectRefused(context, 'the word "ten" in place of 10', text.replace("10", "ten"));
      expectRefused(context, 'the word "twelve" in place of 12', text.replace("12", "twelve"));
      expectRefused(context, 'the word "seventy" in place of 70', text.replace("70", "seventy"));
    },
  },
  {
    id: "prints-the-rows",
    task: 2,
    title: "printCard prints the five rows",
    points: 6,
    run: (context) => expectBoard(context, SAMPLE),
  },
  {
    id: "prints-the-header",
    task: 2,
    title: "printCard prints B I N G O over the columns",
    points: 4,
    needs: ["prints-the-rows"],
    run: expectHeader,
  },
  {
    id: "prints-marks",
    task: 2,
    title: "printCard prints X for a marked cell",
    points: 3,
    needs: ["prints-the-rows"],
    run: (context) => expectBoard(context, withZeros(SAMPLE, CROWDED_MISSES[0])),
  },
  {
    id: "finds-no-win",
    task: 3,
    title: "checkForWin tells a line that is one short from a win",
    points: 4,
    run: (context) => expectWins(context, closeCalls(context)),
  },
  {
    id: "wins-on-any-row",
    task: 3,
    title: "checkForWin finds a win in each row",
    points: 5,
    needs: ["finds-no-win"],
    run: (context) => expectWins(context, singleLines("row")),
    diagnose: diagnoseLines("row"),
  },
  {
    id: "wins-on-any-column",
    task: 3,
    title: "checkForWin finds a win in each column",
    points: 5,
    needs: ["finds-no-win"],
    run: (context) => expectWins(context, singleLines("column")),
    diagnose: diagnoseLines("column"),
  },
  {
    id: "wins-on-either-diagonal",
    task: 3,
    title: "checkForWin finds a win on each diagonal",
    points: 5,
    needs: ["finds-no-win"],
    run: (context) => expectWins(context, singleLines("diagonal")),
    diagnose: diagnoseLines("diagonal"),
  },
  {
    id: "plays-and-marks",
    task: 4,
    title: "playGame returns its picks, and marks them on the card",
    points: 5,
    needs: [
      "finds-no-win",
      "wins-on-any-row",
      "wins-on-any-column",
      "wins-on-either-diagonal",
      "prints-the-rows",
      "prints-marks",
    ],
    run: expectMarks,
  },
  {
    id: "stops-at-first-win",
    task: 4,
    title: "playGame stops at the first win",
    points: 5,
    needs: GAME,
    run: expectStop,
    diagnose: diagnoseStop,
  },
  {
    id: "never-repeats-a-ball",
    task: 4,
    title: "playGame never picks a ball twice",
    points: 4,
    needs: GAME,
    run: expectNoRepeats,
  },
  {
    id: "prints-the-picks",
    task: 4,
    title: "playGame prints the picks in order",
    points: 3,
    needs: GAME,
    run: expectPicksPrinted,
  },
  {
    id: "shows-picks-and-card",
    task: 5,
    title: "main shows the picks, and then the winning card",
    points: 4,
    needs: [...EVERYTHING, "prints-marks"],
    run: (context) => expectPicksThenCard(context, SAMPLE),
  },
  {
    id: "shows-kind-of-win",
    task: 5,
    title: "main says what kind of win it was",
    points: 4,
    needs: ["shows-picks-and-card"],
    run: expectKind,
  },
  {
    id: "shows-pick-count",
    task: 5,
    title: "main says how many picks it took",
    points: 4,
    needs: ["shows-picks-and-card"],
    run: expectCount,
  },
  typeCheck({ task: 6, points: 5 }),
] satisfies Check[];
