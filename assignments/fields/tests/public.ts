import { task, typeCheck } from "@bingo-kit/grader/checks";
import { expectDoWhile, expectFields, expectNoArrays, expectNoMathRandom } from "./constraints.ts";
import { expectDrawCount } from "./draws.ts";
import { diagnoseMain, expectAsking, expectNewGames, expectTotalShown } from "./main-loop.ts";
import { expectMarks } from "./marks.ts";
import { expectAccessors, expectInRange } from "./new-cards.ts";
import * as results from "./results.ts";
import { DRAWS, KINDS } from "./rules.ts";
import { expectNearMisses, findsKind } from "./wins.ts";

// prettier-ignore
export default [
  ...task(1, [
    ["fills-each-column", 7, "a new card has each field in its column's range", expectInRange],
    ["keeps-accessors", 2, "each getter and setter uses its own field", expectAccessors],
  ]),
  ...task(2, [
    ...KINDS.map(findsKind),
    ["finds-no-win", 4, "gotBingo tells a line that is one short from a win", expectNearMisses],
  ]),
  ...task(3, [
    ["marks-matching-fields", 7, "playGame sets the field that holds a ball to 0", expectMarks],
    ["draws-25-balls", 6, `playGame draws ${DRAWS} balls at random`, expectDrawCount],
  ]),
  ...task(4, [
    ["prints-the-card", 5, "determineWinner prints the card as five rows", results.expectCardPrinted],
    ["announces-a-win", 3, "determineWinner prints BINGO! after a winning card", results.expectWinAnnounced],
    ["announces-a-loss", 3, "determineWinner prints No BINGO after a losing card", results.expectLossAnnounced],
    ["counts-wins", 3, "determineWinner adds 1 to the total for each win", results.expectTotal],
  ]),
  ...task(5, [
    ["plays-until-told", 5, "main plays again after 1, and stops after 2", expectAsking, { diagnose: diagnoseMain }],
    ["plays-a-new-card", 4, "main plays and shows a new card in each game", expectNewGames],
    ["shows-the-total", 4, "main shows the total after the last game", expectTotalShown],
  ]),
  ...task(6, [
    ["keeps-25-fields", 2, "BingoCard keeps its 25 fields", expectFields, { readsCodeOnly: true }],
    ["uses-do-while", 2, "main has a do-while loop", expectDoWhile, { readsCodeOnly: true }],
    ["uses-random-class", 3, "there is no Math.random", expectNoMathRandom, { readsCodeOnly: true }],
    ["uses-no-arrays", 3, "there are no arrays or other collections", expectNoArrays, { readsCodeOnly: true }],
  ]),
  typeCheck({ task: 7, points: 5 }),
];
