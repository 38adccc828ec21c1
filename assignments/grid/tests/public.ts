import { task, typeCheck } from "@bingo-kit/grader/checks";
import { expectNearMissesLose, findsKind } from "./check-for-win.ts";
import { expectAnyLineEnds, expectBadFilesRefused, expectSampleRead } from "./fill-card.ts";
import { expectCount, expectKind, expectPicksThenCard } from "./main.ts";
import { expectMarks, expectNoRepeats, expectPicksPrinted } from "./play-game.ts";
import { expectRandom, expectStopAtFirstWin } from "./play-game.ts";
import { expectHeader, expectMarksShown, expectRows } from "./print-card.ts";
import { KINDS } from "./rules.ts";
import { USED_BY_MAIN, USED_BY_PLAY_GAME } from "./stand-ins.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["reads-the-sample", 6, "fillCard reads bingo.in, row by row", expectSampleRead],
    ["reads-any-line-ends", 3, "fillCard copes with Windows line ends, and with none at the end", expectAnyLineEnds],
    ["refuses-bad-files", 3, "fillCard throws an Error for a bad file", expectBadFilesRefused],
  ]),
  ...task(2, [
    ["prints-the-rows", 6, "printCard prints the five rows", expectRows],
    ["prints-the-header", 4, "printCard prints B I N G O over the columns", expectHeader],
    ["prints-marks", 3, "printCard prints X for a marked cell", expectMarksShown],
  ]),
  ...task(3, [
    ["finds-no-win", 4, "checkForWin tells a line that is one short from a win", expectNearMissesLose],
    ...KINDS.map(findsKind),
  ]),
  ...task(4, [
    ["plays-and-marks", 4, "playGame returns its picks, and marks them on the card", expectMarks],
    ["draws-at-random", 3, "playGame draws each ball at random", expectRandom],
    ["stops-at-first-win", 4, "playGame stops at the first win", expectStopAtFirstWin],
    ["never-repeats-a-ball", 4, "playGame never picks a ball twice", expectNoRepeats],
    ["prints-the-picks", 2, "playGame prints the picks in order", expectPicksPrinted],
  ], { uses: USED_BY_PLAY_GAME }),
  ...task(5, [
    ["shows-picks-and-card", 4, "main shows the picks, and then the winning card", expectPicksThenCard],
    ["shows-kind-of-win", 4, "main says what kind of win it was", expectKind],
    ["shows-pick-count", 4, "main says how many picks it took", expectCount],
  ], { uses: USED_BY_MAIN }),
  typeCheck({ task: 6, points: 5 }),
];
