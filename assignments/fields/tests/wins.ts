import {
  ALL_CELLS,
  cellsOf,
  describeLine,
  drawCard,
  LINES,
  linesOfZeros,
  without,
  withZeros,
  type Cell,
  type LineKind,
} from "@bingo-kit/core";
import { fail, show, showing, type Context } from "@bingo-kit/grader/checks";
import { fieldName, SAMPLE, testCard, type TestCard } from "./card.ts";

type Pattern = readonly Cell[];

const picture = (marks: Pattern): string => drawCard(withZeros(SAMPLE, marks));

export function gotBingo(card: TestCard, marks: Pattern): unknown {
  return showing(
    () => picture(marks),
    () => card.fill(withZeros(SAMPLE, marks)).call("gotBingo"),
  );
}

export function expectLinesWin(context: Context, kind: LineKind): void {
  const card = testCard(context);
  for (const line of LINES.filter((other) => other.kind === kind)) {
    const marks = cellsOf(line);
    const result = gotBingo(card, marks);
    if (result === true) continue;
    fail(
      `${picture(marks)}\nthe ${describeLine(line)} is complete: expected true, got ${show(result)}`,
      {
        mistake: result ? undefined : diagnoseMiss(card, marks),
      },
    );
  }
}

function diagnoseMiss(card: TestCard, line: Pattern): string | undefined {
  if (LINES.every((other) => !gotBingo(card, cellsOf(other)))) return undefined;
  // If one more mark makes the line win, its condition names that field by mistake.
  const needsOutsider = without(ALL_CELLS, line).some(
    (extra) =>
      gotBingo(card, [...line, extra]) &&
      line.some((cell) => !gotBingo(card, [...without(line, [cell]), extra])),
  );
  return needsOutsider ? "wrong-field" : "line-missed";
}

export function expectNoWin(context: Context, patterns: readonly Pattern[]): void {
  const card = testCard(context);
  for (const marks of patterns) {
    const result = gotBingo(card, marks);
    if (result === false) continue;
    const core = result === true ? smallestWin(card, marks) : marks;
    const fields =
      core.length > 0 && result === true ? ` for ${core.map(fieldName).join(", ")}` : "";
    fail(`${picture(core)}\nno line is complete: expected false, got ${show(result)}${fields}`, {
      mistake: result === true ? diagnoseFalseWin(card, core) : undefined,
    });
  }
  // A method that always says false has not told these cards from winning ones.
  if (gotBingo(card, ALL_CELLS) !== true)
    fail(`${picture(ALL_CELLS)}\nexpected true when every field is marked`);
}

/** Takes away every mark that the false win does not need. */
function smallestWin(card: TestCard, marks: Pattern): Pattern {
  return marks.reduce(
    (kept, cell) => (gotBingo(card, without(kept, [cell])) ? without(kept, [cell]) : kept),
    marks,
  );
}

function diagnoseFalseWin(card: TestCard, core: Pattern): string | undefined {
  if (core.length === 0) return undefined;
  const lines = LINES.map(cellsOf);
  const containing = lines.filter((line) => without(core, line).length === 0);
  // With || inside a line's condition, the rest of that line wins too.
  if (containing.some((line) => gotBingo(card, without(line, core)))) return "or-for-and";

  const dropsOneField = containing.length === 1 && core.length === 4;
  // Where every line is a field short, that is no slip in one pasted condition.
  const isOnlyHere = lines.some((line) =>
    line.every((cell) => !gotBingo(card, without(line, [cell]))),
  );
  const replacesOneField =
    core.length === 5 &&
    lines.some((line) => without(core, line).length === 1 && !gotBingo(card, line));
  return (dropsOneField && isOnlyHere) || replacesOneField ? "wrong-field" : undefined;
}

export function expectWinsKeepCard(context: Context, patterns: readonly Pattern[]): void {
  const card = testCard(context);
  for (const marks of patterns) {
    const result = gotBingo(card, marks);
    const lines = linesOfZeros(withZeros(SAMPLE, marks)).map(describeLine).join(" and the ");
    if (result !== true)
      fail(`${picture(marks)}\nthe ${lines} are complete: expected true, got ${show(result)}`);
    const after = drawCard(card.read());
    if (after !== picture(marks))
      fail(`${picture(marks)}\nexpected the same card after gotBingo, got\n${after}`);
  }
}
