import {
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
  expectGames,
  fail,
  given,
  passes,
  show,
  type Check,
  type Context,
  type Row,
} from "@bingo-kit/grader/checks";
import { bingo, isSameCard, ownMark, readCard, withMark } from "./program.ts";
import {
  cardSource,
  COLUMNS,
  KINDS,
  NO_WIN,
  PATTERNS,
  SAMPLE,
  winsOn,
  type Kind,
} from "./rules.ts";

/** A card, and answers beside the right ones that another check has charged for. */
interface Position {
  card: Card;
  excused?: unknown[];
}

function nameOf(code: unknown): string {
  const name =
    code === NO_WIN ? "NO_WIN" : KINDS.find((kind) => kind.code === code)?.word.toUpperCase();
  return name ? `${name} (${show(code)})` : show(code);
}

function onSample(cells: readonly Cell[]): Card {
  return withZeros(SAMPLE, cells);
}

export function answersFor(
  context: Context,
  cards: readonly Card[],
  mark = ownMark(context),
): unknown[] {
  given(() => cards.map((card) => drawCard(card)).join("\nand then\n"));
  return callInTurn(
    bingo(context),
    cards.map((card) => ["checkForWin", [withMark(card, mark)]]),
  );
}

function expectAnswers(context: Context, positions: Position[], mark = ownMark(context)): void {
  expectGames(context, [{ steps: positions }], ({ steps }) => {
    const answers = answersFor(
      context,
      steps.map(({ card }) => card),
      mark,
    );
    for (const [at, { card, excused = [] }] of steps.entries()) {
      const wins = winsOn(card);
      const right = wins.length > 0 ? wins : [NO_WIN];
      if (![...right, ...excused].includes(answers[at]))
        fail(`expected ${right.map(nameOf).join(" or ")}, got ${nameOf(answers[at])}`);
    }
  });
}

/** What the function says of each pattern on its own. */
function answersAlone(context: Context): unknown[] {
  return answersFor(context, PATTERNS.map(onSample));
}

/** A function that says of every line what it says of one mark has earned nothing by guessing right. */
function expectLinesToldApart(context: Context): void {
  const alone = context.once(answersAlone);
  const starts = PATTERNS.map(([first]) => onSample([first]));
  if (answersFor(context, starts).some((answer, at) => answer !== alone[at])) return;
  expectAnswers(
    context,
    [...starts, onSample(PATTERNS[0])].map((card) => ({ card })),
  );
}

/** Under other rules a card that is meant as a miss may win, and another check is about that. */
function expectNoWins(context: Context, cards: Card[]): void {
  const misses = cards.filter((card) => winsOn(card).length === 0);
  expectAnswers(
    context,
    misses.map((card) => ({ card })),
  );
  context.once(expectLinesToldApart);
}

export function expectNearMisses(context: Context): void {
  const nextCard = cardSource(context.seed);
  const misses = PATTERNS.flatMap((cells) =>
    cells.map(([row, column], at) => {
      const card = withZeros(nextCard(), without(cells, [[row, column]]));
      // A low number catches a test such as `sum <= 1`, and a round one a search for the text "0".
      const round = COLUMNS[column].find((number) => number % 10 === 0);
      const gap = (at % 2 === 1 ? round : undefined) ?? COLUMNS[column][0];
      if (!card.flat().includes(gap)) card[row][column] = gap;
      return card;
    }),
  );
  expectNoWins(context, [SAMPLE, ...misses]);
}

export function expectCrowdedMisses(context: Context): void {
  const nextCard = cardSource(context.seed);
  const marks = [...markings(PATTERNS, seededRandom(context.seed)), ...CROWDED_MISSES];
  expectNoWins(
    context,
    marks.map((cells) => withZeros(nextCard(), cells)),
  );

  const won = onSample(PATTERNS[0]);
  const stored = context.program.store(won);
  given(() => `${drawCard(won)}\nand then the same array, with its numbers back`);
  bingo(context).call("checkForWin", stored);
  for (const [row, numbers] of SAMPLE.entries()) stored.set(String(row), numbers);
  const answer = bingo(context).call("checkForWin", stored);
  if (answer !== NO_WIN) fail(`expected ${nameOf(NO_WIN)}, got ${nameOf(answer)}`);
}

function diagnoseKind(word: string): Check["diagnose"] {
  return (context) => {
    if (ownMark(context) !== 0) return "wrong-mark";
    const resultsFor = (patterns: Cell[][]): unknown[] =>
      patterns.map((cells) => {
        context.program.restart();
        return answersFor(context, [onSample(cells)])[0];
      });
    if (resultsFor([[]])[0] !== NO_WIN) return undefined;
    const all = KINDS.map(({ patterns }) => resultsFor(patterns));
    const index = KINDS.findIndex((kind) => kind.word === word);
    const [results, [rows, columns = []]] = [all[index], all];
    const findsNone = (some: unknown[]): boolean => some.every((result) => result === NO_WIN);
    const isFirstOnly = ([first, ...rest]: unknown[]): boolean =>
      first !== NO_WIN && rest.length > 0 && findsNone(rest);

    if (results.every((result) => result === KINDS[index].code)) return undefined;
    if (KINDS.some(({ code }) => results.every((result) => result === code))) {
      // A function that takes less than a line for a win has not found these lines.
      const oneShort = KINDS[index].patterns.map((cells) => cells.slice(0, -1));
      return findsNone(resultsFor(oneShort)) ? "kinds-swapped" : undefined;
    }
    if (word !== "diagonal") return isFirstOnly(results) ? "first-line-only" : undefined;
    // A sum that is never reset, or an early return, hides the diagonals through no fault of theirs.
    const isCutOff =
      isFirstOnly(columns) || (findsNone(columns) && (isFirstOnly(rows) || findsNone(rows)));
    return results.includes(NO_WIN) && !(findsNone(results) && isCutOff)
      ? "diagonal-missed"
      : undefined;
  };
}

export function findsKind({ id, points, where, word, patterns }: Kind): Row {
  const run: Check["run"] = (context) => {
    expectAnswers(
      context,
      patterns.map((cells) => ({ card: onSample(cells) })),
      0,
    );
    context.once(expectLinesToldApart);
  };
  return [id, points, `checkForWin finds a win ${where}`, run, { diagnose: diagnoseKind(word) }];
}

/** What the function says of a line on its own, other checks have judged. Further marks must not change it. */
export function expectWinsAmongMarks(context: Context): void {
  context.once(expectLinesToldApart);
  const [alone, nextCard] = [context.once(answersAlone), cardSource(context.seed)];
  const seesFalseWins = !passes(() => [expectNearMisses, expectCrowdedMisses].map(context.once));
  const falseWins = seesFalseWins ? KINDS.map(({ code }) => code) : [];
  const positions = markings(PATTERNS, seededRandom(context.seed)).flatMap((marks) => {
    const own = alone.filter((_, at) => covers(marks, PATTERNS[at]));
    const found = own.filter((answer) => answer !== NO_WIN);
    const excused = found.length > 0 ? [...found, ...falseWins] : own;
    return own.length > 0 ? { card: withZeros(nextCard(), marks), excused } : [];
  });
  expectAnswers(context, positions);
}

export function expectCardKept(context: Context): void {
  const mark = ownMark(context);
  for (const card of [[], ...PATTERNS, CROWDED_MISSES[0]].map(onSample)) {
    const stored = context.program.store(withMark(card, mark));
    given(() => drawCard(card));
    bingo(context).call("checkForWin", stored);
    const after = readCard(stored, mark);
    const hint =
      "Does checkForWin assign to a cell, or call a method such as sort or reverse that rearranges an array?";
    if (!isSameCard(after, card)) fail(`checkForWin changed the card to ${show(after)}`, { hint });
  }
}

export function expectCardUnchanged(context: Context): void {
  context.once(expectCardKept);
  // A function that calls every card a win has not looked at one.
  if (!context.once(answersAlone).includes(NO_WIN)) context.once(expectLinesToldApart);
}
