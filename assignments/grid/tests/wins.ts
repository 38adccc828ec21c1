import {
  ALL_CELLS,
  CROWDED_MISSES,
  drawCard,
  without,
  withZeros,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import { fail, show, given, type Check, type Context, type Row } from "@bingo-kit/grader/checks";
import { bingo, isSameCard } from "./program.ts";
import { cardSource, KINDS, NO_WIN, SAMPLE, winsOn, type Kind } from "./rules.ts";

const PATTERNS = KINDS.flatMap(({ patterns }) => patterns);
export const FULL_CARD = withZeros(SAMPLE, ALL_CELLS);

function nameOf(code: unknown): string {
  const name =
    code === NO_WIN ? "NO_WIN" : KINDS.find((kind) => kind.code === code)?.word.toUpperCase();
  return name ? `${name} (${show(code)})` : show(code);
}

function checkForWin(context: Context, card: Card): unknown {
  given(() => drawCard(card));
  return bingo(context).call("checkForWin", card);
}

function resultsFor(context: Context, patterns: Cell[][]): unknown[] {
  return patterns.map((cells) => checkForWin(context, withZeros(SAMPLE, cells)));
}

function expectWin(context: Context, card: Card, alsoAccepted: unknown[] = []): void {
  const right = winsOn(card).length > 0 ? winsOn(card) : [NO_WIN];
  const result = checkForWin(context, card);
  if ([...right, ...alsoAccepted].includes(result)) return;
  fail(`expected ${right.map(nameOf).join(" or ")}, got ${nameOf(result)}`);
}

/** A function that says NO_WIN of every card has not told these from wins. */
function expectNoWins(context: Context, cards: Card[]): void {
  // Under other rules, a card that is meant as a miss may win, and another check is about that.
  for (const card of cards) if (winsOn(card).length === 0) expectWin(context, card);
  expectWin(context, FULL_CARD);
}

export function expectNearMisses(context: Context): void {
  const nextCard = cardSource(context.seed);
  const misses = PATTERNS.flatMap((cells) =>
    cells.map(([row, column]) => {
      const card = withZeros(column === 0 ? SAMPLE : nextCard(), without(cells, [[row, column]]));
      // A line that adds up to 1 catches a test such as `sum <= 1`.
      if (column === 0) card[row][0] = 1;
      return card;
    }),
  );
  expectNoWins(context, [SAMPLE, ...misses]);
}

export function expectCrowdedMisses(context: Context): void {
  const nextCard = cardSource(context.seed);
  expectNoWins(
    context,
    CROWDED_MISSES.map((cells) => withZeros(nextCard(), cells)),
  );
}

function diagnoseKind(word: string): Check["diagnose"] {
  return (context) => {
    if (checkForWin(context, SAMPLE) !== NO_WIN) return undefined;
    const all = KINDS.map(({ patterns }) => resultsFor(context, patterns));
    const index = KINDS.findIndex((kind) => kind.word === word);
    const [results, [rows, columns]] = [all[index], all];
    const findsNone = (some: unknown[]): boolean => some.every((result) => result === NO_WIN);
    const isFirstOnly = ([first, ...rest]: unknown[]): boolean =>
      first !== NO_WIN && rest.length > 0 && findsNone(rest);

    if (KINDS.some(({ code }) => results.every((result) => result === code))) {
      // A function that takes less than a line for a win has not found these lines.
      const oneShort = KINDS[index].patterns.map((cells) => cells.slice(0, -1));
      return findsNone(resultsFor(context, oneShort)) ? "kinds-swapped" : undefined;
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
  const run: Check["run"] = (context) =>
    patterns.forEach((cells) => expectWin(context, withZeros(SAMPLE, cells)));
  return [id, points, `checkForWin finds a win ${where}`, run, { diagnose: diagnoseKind(word) }];
}

/** What the function says of a line on its own, other checks have judged. Further marks must not change it. */
export function expectWinsAmongMarks(context: Context): void {
  expectNoWins(context, [SAMPLE]);
  const alone = resultsFor(context, PATTERNS);
  const scattered = CROWDED_MISSES.slice(0, 4).map((cells) =>
    cells.filter((_, index) => index % 3 === 0),
  );
  for (const [at, cells] of PATTERNS.entries()) {
    for (const further of [...PATTERNS.slice(at + 1), ...scattered]) {
      const marks = [...cells, ...further];
      const own = alone.filter((_, index) => without(PATTERNS[index], marks).length === 0);
      const found = own.filter((result) => result !== NO_WIN);
      expectWin(context, withZeros(SAMPLE, marks), found.length > 0 ? found : own);
    }
  }
}

export function expectCardUnchanged(context: Context): void {
  for (const card of [[], ...PATTERNS, ...CROWDED_MISSES.slice(0, 3)].map((cells) =>
    withZeros(SAMPLE, cells),
  )) {
    const stored = context.program.store(card);
    given(() => drawCard(card));
    bingo(context).call("checkForWin", stored);
    const after = stored.read();
    if (isSameCard(after, card)) continue;
    fail(`checkForWin changed the card to ${show(after)}`, {
      hint: "Does checkForWin assign to a cell, or call a method such as sort or reverse that rearranges an array?",
    });
  }
}
