import { task, typeCheck, type Row } from "@bingo-kit/grader/checks";
import { expectDoWhile, expectFields, expectNoArrays, expectNoMathRandom } from "./constraints.ts";
import { expectNumbersInRange, expectOwnFields } from "./constructor.ts";
import {
  expectCardPrinted,
  expectLossAnnounced,
  expectWinAnnounced,
  expectWinsCounted,
} from "./determine-winner.ts";
import { expectNoWinWhenOneShort, expectWins } from "./got-bingo.ts";
import { diagnoseAccessors, diagnoseRange } from "./hints/constructor.ts";
import { diagnoseCount, diagnoseLoss, diagnoseMisprint } from "./hints/determine-winner.ts";
import { diagnoseFalseWin, diagnoseMissedWin } from "./hints/got-bingo.ts";
import { diagnoseCrash } from "./hints/main.ts";
import { diagnoseDrawCount, diagnoseMarks } from "./hints/play-game.ts";
import { expectAsking, expectNewGames, expectTotalShown } from "./main.ts";
import { expectDrawCount, expectMarks } from "./play-game.ts";
import { DRAWS, KINDS } from "./rules.ts";
import { CONSTRUCTOR, DETERMINE_WINNER, GOT_BINGO, PLAY_GAME } from "./stand-ins.ts";

const winRows = KINDS.map((kind): Row => [
  kind.id,
  kind.points,
  `gotBingo is true for ${kind.where}`,
  (context) => expectWins(context, kind),
  { diagnose: (context) => diagnoseMissedWin(context, kind) },
]);

// prettier-ignore
export default [
  ...task(1, [
    ["fills-each-column", 7, "a new card has each field in its column's range", expectNumbersInRange, { diagnose: diagnoseRange }],
    ["keeps-accessors", 2, "each getter and setter uses its own field", expectOwnFields, { diagnose: diagnoseAccessors }],
  ]),
  ...task(2, [
    ...winRows,
    ["finds-no-win", 4, "gotBingo tells a line that is one short from a win", expectNoWinWhenOneShort, { diagnose: diagnoseFalseWin }],
  ], { uses: [CONSTRUCTOR] }),
  ...task(3, [
    ["marks-matching-fields", 7, "playGame sets the field that holds a ball to 0", expectMarks, { diagnose: diagnoseMarks }],
    ["draws-25-balls", 6, `playGame draws ${DRAWS} balls at random`, expectDrawCount, { diagnose: diagnoseDrawCount }],
  ], { uses: [CONSTRUCTOR, GOT_BINGO] }),
  ...task(4, [
    ["prints-the-card", 5, "determineWinner prints the card as five rows", expectCardPrinted, { diagnose: diagnoseMisprint }],
    ["announces-a-win", 3, "determineWinner prints BINGO! after a winning card", expectWinAnnounced],
    ["announces-a-loss", 3, "determineWinner prints No BINGO after a losing card", expectLossAnnounced, { diagnose: diagnoseLoss }],
    ["counts-wins", 3, "determineWinner adds 1 to the total for each win", expectWinsCounted, { diagnose: diagnoseCount }],
  ], { uses: [CONSTRUCTOR, GOT_BINGO] }),
  ...task(5, [
    ["plays-until-told", 5, "main plays again after 1, and stops after 2", expectAsking, { diagnose: diagnoseCrash }],
    ["plays-a-new-card", 4, "main plays and shows a new card in each game", expectNewGames],
    ["shows-the-total", 4, "main shows the total after the last game", expectTotalShown],
  ], { uses: [CONSTRUCTOR, GOT_BINGO, PLAY_GAME, DETERMINE_WINNER] }),
  ...task(6, [
    ["keeps-25-fields", 2, "BingoCard keeps its 25 fields", expectFields, { readsCodeOnly: true }],
    ["uses-do-while", 2, "main has a do-while loop", expectDoWhile, { readsCodeOnly: true }],
    ["uses-random-class", 3, "there is no Math.random", expectNoMathRandom, { readsCodeOnly: true }],
    ["uses-no-arrays", 3, "there are no arrays or other collections", expectNoArrays, { readsCodeOnly: true }],
  ]),
  typeCheck({ task: 7, points: 5 }),
];
