import {
  ALL_CELLS,
  covers,
  CROWDED_MISSES,
  drawCard,
  markings,
  seededRandom,
  without,
  withZeros,
  type Card,
} from "@bingo-kit/core";
import {
  expectEqual,
  expectGames,
  fail,
  given,
  type Context,
  type Row,
} from "@bingo-kit/grader/checks";
import { testCard } from "./card.ts";
import { fieldName } from "./names.ts";
import { cardSource, isWin, SAMPLE, WINS, type Kind, type Pattern } from "./rules.ts";

/** A card, and why it wins or does not. */
type Position = [card: Card, reason: string];

const onSample = (marks: Pattern): Card => withZeros(SAMPLE, marks);

/** What one card of a fresh program says, as it is made into each of these in turn. */
export function answersFor(context: Context, cards: readonly Card[]): unknown[] {
  context.program.restart();
  const card = testCard(context);
  given(() => cards.map((one) => drawCard(one)).join("\nand then\n"));
  return card.answersFor(cards);
}

function winsOn(context: Context, marks: Pattern): boolean {
  return Boolean(answersFor(context, [onSample(marks)])[0]);
}

function expectAnswers(context: Context, positions: Position[], mistake?: string): void {
  expectGames(context, [{ steps: positions }], ({ steps }) => {
    const answers = answersFor(
      context,
      steps.map(([card]) => card),
    );
    for (const [at, [card, reason]] of steps.entries())
      expectEqual(reason, answers[at], isWin(card), mistake);
  });
}

function missOn(marks: Pattern): Position {
  return [
    onSample(marks),
    `no line is complete, only ${marks.map(fieldName).join(", ") || "nothing"}`,
  ];
}

/** A method that says of every line what it says of one mark has earned nothing by guessing right. */
function expectLinesToldApart(context: Context): void {
  if (WINS.some((line) => winsOn(context, line) && !winsOn(context, line.slice(0, 1)))) return;
  expectAnswers(context, [
    missOn([]),
    missOn(WINS[0].slice(0, 1)),
    [onSample(WINS[0]), "a line is complete"],
  ]);
}

export function findsKind({ id, points, where, patterns }: Kind): Row {
  const run = (context: Context): void => {
    const lines = Object.entries(patterns);
    expectAnswers(
      context,
      lines.map(([name, cells]) => [onSample(cells), `the ${name} is complete`]),
    );
    context.once(expectLinesToldApart);
  };
  const diagnose = (context: Context): string | undefined => {
    const line = Object.values(patterns).find((cells) => !winsOn(context, cells));
    if (!line || WINS.every((other) => !winsOn(context, other))) return undefined;
    // If one more mark takes the place of one of the line's, its condition names that field by mistake.
    const needsOutsider = without(ALL_CELLS, line).some(
      (extra) =>
        winsOn(context, [...line, extra]) &&
        smallestWin(context, [...line, extra]).length === line.length,
    );
    return needsOutsider ? "wrong-field" : "line-missed";
  };
  return [id, points, `gotBingo is true for ${where}`, run, { diagnose }];
}

/** Takes away every mark that a false win does not need. */
function smallestWin(context: Context, marks: Pattern): Pattern {
  return marks.reduce(
    (kept, cell) => (winsOn(context, without(kept, [cell])) ? without(kept, [cell]) : kept),
    marks,
  );
}

function linesHolding(marks: Pattern): Pattern[] {
  return WINS.filter((line) => covers(line, marks));
}

function missesAmong(all: readonly Pattern[]): Pattern[] {
  return all.filter((marks) => !isWin(onSample(marks)));
}

/** Those of the misses that a program takes for wins. */
function falseWins(context: Context, misses: Pattern[]): Pattern[] {
  const answers = answersFor(context, misses.map(onSample));
  return misses.filter((_, at) => answers[at] !== false);
}

export function expectNearMisses(context: Context): void {
  context.once(expectLinesToldApart);
  const misses = missesAmong([
    [],
    ...WINS.flatMap((line) => line.map((cell) => without(line, [cell]))),
  ]);
  for (const marks of falseWins(context, misses).slice(0, 1)) {
    const core = smallestWin(context, marks);
    expectAnswers(context, [missOn(core)], diagnosePartWin(context, core));
    // It is wrong only after earlier cards.
    expectAnswers(context, misses.map(missOn));
  }
}

function diagnosePartWin(context: Context, core: Pattern): string | undefined {
  if (core.length === 0 || !winsOn(context, core)) return undefined;
  // With || inside a line's condition, the rest of that line wins too.
  if (linesHolding(core).some((line) => winsOn(context, without(line, core)))) return "or-for-and";
  return core.length === 4 && needsAllOfSomeLine(context) ? "wrong-field" : undefined;
}

/** Where every line is a field short, that is no slip in one pasted condition. */
function needsAllOfSomeLine(context: Context): boolean {
  return WINS.some(
    (line) =>
      falseWins(
        context,
        line.map((cell) => without(line, [cell])),
      ).length === 0,
  );
}

/** Whether a false win comes of a slip in one line's condition, which another check has charged for. */
function isOneSlip(context: Context, core: Pattern): boolean {
  if (linesHolding(core).length > 0) return needsAllOfSomeLine(context);
  return WINS.some(
    (line) =>
      core.length === line.length && without(core, line).length === 1 && !winsOn(context, line),
  );
}

export function expectCrowdedMisses(context: Context): void {
  context.once(expectLinesToldApart);
  const misses = missesAmong([...markings(WINS, seededRandom(context.seed)), ...CROWDED_MISSES]);
  const slips: Pattern[] = [];
  for (const marks of falseWins(context, misses)) {
    if (slips.some((core) => covers(marks, core))) continue;
    const core = smallestWin(context, marks);
    if (isOneSlip(context, core)) slips.push(core);
    else expectAnswers(context, [missOn(core)]);
  }
  const equalColumns = SAMPLE[0].map((number, column): Position => [
    SAMPLE.map((row) => row.with(column, number)),
    "five numbers are equal, but none is marked",
  ]);
  const unmarkedAgain: Position[] = winsOn(context, ALL_CELLS)
    ? [[onSample(ALL_CELLS), "all is marked"], missOn([])]
    : [];
  expectAnswers(context, [...equalColumns, ...unmarkedAgain]);
}

/** Whether a line wins on its own, other checks have judged. Further marks must not change that. */
export function expectTwoLinesWin(context: Context): void {
  context.once(expectLinesToldApart);
  const alone = answersFor(context, WINS.map(onSample));
  const won = markings(WINS, seededRandom(context.seed)).filter((marks) =>
    WINS.some((line, at) => alone[at] === true && covers(marks, line)),
  );
  expectAnswers(
    context,
    won.map((marks) => [onSample(marks), "a line is complete, among other marks"]),
  );

  const [card, nextCard] = [testCard(context), cardSource(context.seed)];
  for (const before of [...WINS, CROWDED_MISSES[0]].map((marks) => withZeros(nextCard(), marks))) {
    given(() => drawCard(before));
    card.fill(before);
    const numbers = card.numbers();
    card.handle.call("gotBingo");
    if (card.numbers().join() !== numbers.join())
      fail(`gotBingo changed the card to\n${drawCard(card.read())}`);
  }
}
