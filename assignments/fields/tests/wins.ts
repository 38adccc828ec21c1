import {
  ALL_CELLS,
  cellsOf,
  CROWDED_MISSES,
  describeLine,
  drawCard,
  without,
  withZeros,
  type Cell,
  type LineKind,
} from "@bingo-kit/core";
import {
  expectEqual,
  fail,
  given,
  lastCall,
  recall,
  type Check,
  type Context,
} from "@bingo-kit/grader/checks";
import { fieldName, SAMPLE, testCard, type TestCard } from "./card.ts";
import { WINNING_LINES } from "./rules.ts";

export type Pattern = readonly Cell[];

export const WINS = WINNING_LINES.map(cellsOf);

const picture = (marks: Pattern): string => drawCard(withZeros(SAMPLE, marks));

export function gotBingo(card: TestCard, marks: Pattern): unknown {
  given(() => picture(marks));
  return card.fill(withZeros(SAMPLE, marks)).call("gotBingo");
}

function expectAnswer(card: TestCard, marks: Pattern, expected: boolean, reason: string): void {
  const result = gotBingo(card, marks);
  if (result === expected) return;
  const call = lastCall();
  const diagnose = expected ? diagnoseMiss : diagnosePartWin;
  const mistake = Boolean(result) === expected ? undefined : diagnose(card, marks);
  recall(call);
  expectEqual(reason, result, expected, mistake);
}

/** A method that always gives one answer has told no card from another. */
function cardThatTells(context: Context): TestCard {
  const card = testCard(context);
  if (gotBingo(card, []) === gotBingo(card, ALL_CELLS)) {
    expectAnswer(card, [], false, "nothing is marked");
    expectAnswer(card, ALL_CELLS, true, "every field is marked");
  }
  return card;
}

export function expectLinesWin(kind: LineKind): Check["run"] {
  return (context) => {
    const card = cardThatTells(context);
    for (const line of WINNING_LINES.filter((other) => other.kind === kind)) {
      expectAnswer(card, cellsOf(line), true, `the ${describeLine(line)} is complete`);
    }
  };
}

function diagnoseMiss(card: TestCard, line: Pattern): string | undefined {
  if (linesHolding(line).length === 0 || WINS.every((other) => !gotBingo(card, other)))
    return undefined;
  // If one more mark takes the place of one of the line's, its condition names that field by mistake.
  const needsOutsider = without(ALL_CELLS, line).some(
    (extra) => gotBingo(card, [...line, extra]) && smallestWin(card, [...line, extra]).length === 5,
  );
  return needsOutsider ? "wrong-field" : "line-missed";
}

/** Takes away every mark that a false win does not need. */
function smallestWin(card: TestCard, marks: Pattern): Pattern {
  return marks.reduce(
    (kept, cell) => (gotBingo(card, without(kept, [cell])) ? without(kept, [cell]) : kept),
    marks,
  );
}

function linesHolding(marks: Pattern): Pattern[] {
  return WINS.filter((line) => without(marks, line).length === 0);
}

export function expectNearMisses(context: Context): void {
  const card = cardThatTells(context);
  for (const marks of WINS.flatMap((line) => line.map((cell) => without(line, [cell])))) {
    if (gotBingo(card, marks) === false) continue;
    const core = smallestWin(card, marks);
    const reason = `no line is complete, only ${core.map(fieldName).join(", ") || "nothing"}`;
    expectAnswer(card, core, false, reason);
  }
}

function diagnosePartWin(card: TestCard, core: Pattern): string | undefined {
  if (core.length === 0 || linesHolding(core).length === 0) return undefined;
  // With || inside a line's condition, the rest of that line wins too.
  if (linesHolding(core).some((line) => gotBingo(card, without(line, core)))) return "or-for-and";
  return core.length === 4 && needsAllOfSomeLine(card) ? "wrong-field" : undefined;
}

/** Where every line is a field short, that is no slip in one pasted condition. */
function needsAllOfSomeLine(card: TestCard): boolean {
  return WINS.some((line) => line.every((cell) => !gotBingo(card, without(line, [cell]))));
}

export function expectCrowdedMisses(context: Context): void {
  const card = cardThatTells(context);
  for (const marks of CROWDED_MISSES) {
    if (WINS.some((line) => without(line, marks).length === 0) || !gotBingo(card, marks)) continue;
    const core = smallestWin(card, marks);
    // A slip in one condition has been charged already.
    const isMiswritten = WINS.some(
      (line) => without(core, line).length === 1 && core.length === 5 && !gotBingo(card, line),
    );
    if ((linesHolding(core).length > 0 && needsAllOfSomeLine(card)) || isMiswritten) continue;
    expectAnswer(card, core, false, `no line is complete, only ${core.map(fieldName).join(", ")}`);
  }
}

export function expectTwoLinesWin(context: Context): void {
  const card = cardThatTells(context);
  for (const [index, line] of WINS.entries()) {
    const other = WINS[(index + 5) % WINS.length];
    const marks = [...line, ...other];
    if ([line, other].some((alone) => gotBingo(card, alone) === true))
      expectAnswer(card, marks, true, "two lines are complete");
    gotBingo(card, marks);
    const after = drawCard(card.read());
    if (after !== picture(marks)) fail(`gotBingo changed the card to\n${after}`);
  }
}
