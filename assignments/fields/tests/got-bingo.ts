// Task 2: gotBingo. `covers(whole, part)` says whether every cell of `part` is in `whole`.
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
  type Cell,
} from "@bingo-kit/core";
import {
  callInTurn,
  expectEqual,
  expectGames,
  fail,
  given,
  type Call,
  type Context,
} from "@bingo-kit/grader/checks";
import { fieldName } from "./names.ts";
import { cardWith, newCard, numbersOn, setterCalls } from "./program.ts";
import { cardSource, isWin, SAMPLE, WINS, type Kind, type Pattern } from "./rules.ts";

/** A card to ask about, and what a message says of it. */
interface Position {
  card: Card;
  description: string;
}

/** No marks, and each line with one of its fields left out. */
const ONE_SHORT = missesAmong([
  [],
  ...WINS.flatMap((line) => line.map((cell) => without(line, [cell]))),
]);

/** "gotBingo() returns true if all five fields of a row, a column or a diagonal are 0." */
export function expectWins(context: Context, { patterns }: Kind): void {
  const lines = Object.entries(patterns);
  expectAnswers(
    context,
    lines.map(([name, line]) => ({ card: marked(line), description: `the ${name} is complete` })),
  );
  context.once(expectNoGuessing);
}

/** "Otherwise it returns false." */
export function expectNoWinWhenOneShort(context: Context): void {
  context.once(expectNoGuessing);
  const falseWin = context.once(winsWhenOneShort).at(0);
  if (!falseWin) return;
  // The fewest marks show the fault best. If they do not fail alone, it takes the earlier cards.
  expectAnswers(context, [miss(fewestMarks(context, falseWin))]);
  expectAnswers(context, ONE_SHORT.map(miss));
}

/** "Nothing else wins": not many marks, not five equal numbers, and not an earlier win. */
export function expectNothingElseWins(context: Context): void {
  context.once(expectNoGuessing);
  const crowded = missesAmong([...markings(WINS, seededRandom(context.seed)), ...CROWDED_MISSES]);
  const slips: Pattern[] = [];
  for (const marks of falseWinsAmong(context, crowded)) {
    if (slips.some((slip) => covers(marks, slip))) continue;
    const fewest = fewestMarks(context, marks);
    if (isSlipInALine(context, fewest)) slips.push(fewest);
    else expectAnswers(context, [miss(fewest)]);
  }

  const equalColumns = SAMPLE[0].map((number, column) => ({
    card: SAMPLE.map((row) => row.with(column, number)),
    description: "five numbers are equal, but none is marked",
  }));
  expectAnswers(context, equalColumns);
  if (winsOn(context, ALL_CELLS))
    expectAnswers(context, [{ card: marked(ALL_CELLS), description: "all is marked" }, miss([])]);
}

/** A line that is judged rightly alone still wins among other marks, "and the card is not changed." */
export function expectWinsAmongOtherMarks(context: Context): void {
  context.once(expectNoGuessing);
  const answers = answersFor(context, WINS.map(marked));
  const falseWins = context.once(winsWhenOneShort);
  const rightLines = WINS.filter(
    (line, index) => answers[index] === true && !falseWins.some((marks) => covers(line, marks)),
  );
  const cards = markings(WINS, seededRandom(context.seed))
    .filter((marks) => rightLines.some((line) => covers(marks, line)))
    .map(marked);
  expectAnswers(
    context,
    cards.map((card) => ({ card, description: "a line is complete, among other marks" })),
  );

  const nextCard = cardSource(context.seed);
  for (const marks of [...WINS, CROWDED_MISSES[0]]) {
    const card = cardWith(context, withZeros(nextCard(), marks));
    const before = numbersOn(card);
    given(() => drawCard(before));
    card.call("gotBingo");
    const after = numbersOn(card);
    if (after.join() !== before.join()) fail(`gotBingo changed the card to\n${drawCard(after)}`);
  }
}

/** Always true or always false is often right, so no check passes until some line is told from one mark. */
function expectNoGuessing(context: Context): void {
  if (WINS.some((line) => winsOn(context, line) && !winsOn(context, line.slice(0, 1)))) return;
  const [line] = WINS;
  const complete = { card: marked(line), description: "a line is complete" };
  expectAnswers(context, [miss([]), complete, miss(line.slice(0, 1))]);
}

/**
 * Whether a false win is a line with a field left out, or with a wrong field in place of one of its
 * own. The public checks charge for those.
 */
function isSlipInALine(context: Context, marks: Pattern): boolean {
  return WINS.some((line) => {
    const hasOneWrongField = marks.length === line.length && without(marks, line).length === 1;
    return covers(line, marks) || (hasOneWrongField && !winsOn(context, line));
  });
}

/** Compares gotBingo with the rules. A failure shows only the positions that it needs. */
function expectAnswers(context: Context, positions: Position[]): void {
  expectGames(context, [{ steps: positions }], ({ steps }) => {
    const cards = steps.map(({ card }) => card);
    const answers = answersFor(context, cards);
    for (const [index, { card, description }] of steps.entries())
      expectEqual(`gotBingo(), when ${description}`, answers[index], isWin(card));
  });
}

/** What gotBingo says on a fresh program, as the setters make one card into each of these in turn. */
function answersFor(context: Context, cards: Card[]): unknown[] {
  context.program.restart();
  const handle = newCard(context);
  given(() => cards.map((card) => drawCard(card)).join("\nand then, on the same card\n"));
  const calls = cards.flatMap((card, index): Call[] => {
    const before = index > 0 ? cards[index - 1] : undefined;
    const isChanged = ([row, column]: Cell): boolean => card[row][column] !== before?.[row][column];
    return [
      ...setterCalls(card).filter((_, field) => isChanged(ALL_CELLS[field])),
      ["gotBingo", []],
    ];
  });
  return callInTurn(handle, calls).filter((_, index) => calls[index][0] === "gotBingo");
}

export function winsOn(context: Context, marks: Pattern): boolean {
  return Boolean(answersFor(context, [marked(marks)])[0]);
}

export function winsWhenOneShort(context: Context): Pattern[] {
  return falseWinsAmong(context, ONE_SHORT);
}

function falseWinsAmong(context: Context, misses: Pattern[]): Pattern[] {
  const answers = answersFor(context, misses.map(marked));
  return misses.filter((_, index) => answers[index] !== false);
}

/** Takes away every mark that gotBingo does not need to find a win. */
export function fewestMarks(context: Context, marks: Pattern): Pattern {
  let kept = marks;
  for (const cell of marks) {
    if (winsOn(context, without(kept, [cell]))) kept = without(kept, [cell]);
  }
  return kept;
}

function marked(marks: Pattern): Card {
  return withZeros(SAMPLE, marks);
}

function missesAmong(patterns: readonly Pattern[]): Pattern[] {
  return patterns.filter((marks) => !isWin(marked(marks)));
}

function miss(marks: Pattern): Position {
  const fields = marks.map(fieldName).join(", ");
  const description = fields ? `the only marks are in ${fields}` : "no field is marked";
  return { card: marked(marks), description };
}
