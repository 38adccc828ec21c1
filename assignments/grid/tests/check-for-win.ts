// Task 3: checkForWin. The cards are made with these:
// - `markings` gives sets of cells to mark: every two lines together, and some at random.
// - `CROWDED_MISSES` are sets of many marks that complete no line.
// - `ownMark` is the value that the student's code treats as a mark. It should be 0. If it is, say,
//   -1, only `findsKind` charges for that, and the other checks mark their cards with -1.
import { covers, CROWDED_MISSES, drawCard, markings, seededRandom } from "@bingo-kit/core";
import { without, withZeros, type Card, type Cell } from "@bingo-kit/core";
import { block, expectGames, fail, given, show } from "@bingo-kit/grader/checks";
import type { Context, Row } from "@bingo-kit/grader/checks";
import { diagnoseKind, HINT_FOR_CHANGED_CARD } from "./hints/check-for-win.ts";
import { answersFor, bingo, isSameCard, ownMark, readCard, withMark } from "./program.ts";
import { cardSource, COLUMNS, KINDS, NO_WIN, PATTERNS, SAMPLE, winsOn } from "./rules.ts";
import type { Kind } from "./rules.ts";

/** It returns the kind of a line whose cells are all 0. There is one such check for each kind. */
export function findsKind(kind: Kind): Row {
  function run(context: Context): void {
    expectRightAnswers(context, kind.patterns.map(onSample), 0);
    refuseGuesses(context);
  }
  const title = `checkForWin finds a win ${kind.where}`;
  return [kind.id, kind.points, title, run, { diagnose: (context) => diagnoseKind(context, kind) }];
}

/** Otherwise it returns NO_WIN: for a line with one cell unmarked... */
export function expectNearMissesLose(context: Context): void {
  const nextCard = cardSource(context.seed);
  const nearMisses = PATTERNS.flatMap((cells) =>
    cells.map(([row, column], index) => {
      const card = withZeros(nextCard(), without(cells, [[row, column]]));
      // A low number catches a test such as `sum <= 1`, and a round one a search for the text "0".
      const [lowest] = COLUMNS[column];
      const round = COLUMNS[column].find((number) => number % 10 === 0) ?? lowest;
      const gap = index % 2 === 0 ? lowest : round;
      if (!card.flat().includes(gap)) card[row][column] = gap;
      return card;
    }),
  );
  expectRightAnswers(context, [SAMPLE, ...nearMisses].filter(hasNoWin));
  refuseGuesses(context);
}

/** ...and however many marks there are, and whatever the array held at an earlier call. */
export function expectCrowdsLose(context: Context): void {
  const nextCard = cardSource(context.seed);
  const crowds = [...markings(PATTERNS, seededRandom(context.seed)), ...CROWDED_MISSES];
  const cards = crowds.map((marks) => withZeros(nextCard(), marks));
  expectRightAnswers(context, cards.filter(hasNoWin));

  const won = onSample(PATTERNS[0]);
  const stored = context.program.store(won);
  given(() => `${drawCard(won)}\nand then the same array, with its numbers back`);
  bingo(context).call("checkForWin", stored);
  for (const [row, numbers] of SAMPLE.entries()) stored.set(String(row), numbers);
  expectRightAnswer(SAMPLE, bingo(context).call("checkForWin", stored));
  refuseGuesses(context);
}

/** A line still wins among other marks. If lines of two kinds are complete, either kind is right. */
export function expectWinsAmongMarks(context: Context): void {
  // A line that gets the wrong answer on its own has been charged for already.
  const alone = context.once(answersForLines);
  const missed = PATTERNS.filter((cells, index) => !isRight(onSample(cells), alone[index]));
  const nextCard = cardSource(context.seed);
  const cards = markings(PATTERNS, seededRandom(context.seed))
    .filter((marks) => !missed.some((cells) => covers(marks, cells)))
    .map((marks) => withZeros(nextCard(), marks))
    .filter((card) => !hasNoWin(card));
  expectRightAnswers(context, cards);
  refuseGuesses(context);
}

/** The function must not change the card. */
export function expectCardUnchanged(context: Context): void {
  const mark = ownMark(context);
  for (const card of [[], ...PATTERNS, CROWDED_MISSES[0]].map(onSample)) {
    const stored = context.program.store(withMark(card, mark));
    given(() => drawCard(card));
    bingo(context).call("checkForWin", stored);
    const after = readCard(stored, mark);
    if (!isSameCard(after, card))
      fail(`checkForWin changed the card to ${show(after)}`, HINT_FOR_CHANGED_CARD);
  }
  refuseGuesses(context);
}

/** A fixed answer is right for some cards, and earns nothing by that. */
function refuseGuesses(context: Context): void {
  if (!context.once(tellsLinesFromMarks))
    block("This counts once checkForWin tells a complete line from a single mark.");
}

function tellsLinesFromMarks(context: Context): boolean {
  const forLines = context.once(answersForLines);
  const singleMarks = PATTERNS.map(([first]) => onSample([first]));
  return answersFor(context, singleMarks).some((answer, index) => answer !== forLines[index]);
}

function answersForLines(context: Context): unknown[] {
  return answersFor(context, PATTERNS.map(onSample));
}

/** Asks about the cards in turn. A failure shows the fewest of them that go wrong. */
function expectRightAnswers(context: Context, cards: Card[], mark = ownMark(context)): void {
  expectGames(context, [{ steps: cards }], ({ steps }) => {
    const answers = answersFor(context, steps, mark);
    steps.forEach((card, index) => expectRightAnswer(card, answers[index]));
  });
}

function expectRightAnswer(card: Card, answer: unknown): void {
  if (isRight(card, answer)) return;
  fail(`expected ${rightAnswers(card).map(nameOf).join(" or ")}, got ${nameOf(answer)}`);
}

function isRight(card: Card, answer: unknown): boolean {
  return rightAnswers(card).some((code) => code === answer);
}

function rightAnswers(card: Card): number[] {
  return hasNoWin(card) ? [NO_WIN] : winsOn(card);
}

function hasNoWin(card: Card): boolean {
  return winsOn(card).length === 0;
}

function onSample(marks: readonly Cell[]): Card {
  return withZeros(SAMPLE, marks);
}

function nameOf(code: unknown): string {
  if (code === NO_WIN) return `NO_WIN (${NO_WIN})`;
  const kind = KINDS.find((one) => one.code === code);
  return kind ? `${kind.word.toUpperCase()} (${kind.code})` : show(code);
}
