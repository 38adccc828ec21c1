import {
  ALL_CELLS,
  cellsOf,
  CROWDED_MISSES,
  drawCard,
  LINES,
  linesOfZeros,
  NEAR_MISSES,
  without,
  withZeros,
  type Card,
  type LineKind,
} from "@bingo-kit/core";
import { fail, show, showing, type Context } from "@bingo-kit/grader/checks";
import { bingo, cardSource, isSameCard, SAMPLE } from "./cards.ts";

export const NO_WIN = 0;
const KIND_CODES: Record<LineKind, number> = { row: 1, column: 2, diagonal: 3 };
const CODE_NAMES = ["NO_WIN", "HORIZONTAL", "VERTICAL", "DIAGONAL"];
export const FULL_CARD = withZeros(SAMPLE, ALL_CELLS);

/** The code of each kind of line that is complete. */
export function trueKinds(card: Card): number[] {
  return [...new Set(linesOfZeros(card).map(({ kind }) => KIND_CODES[kind]))];
}

export function singleLines(kind: LineKind): Card[] {
  return LINES.filter((line) => line.kind === kind).map((line) => withZeros(SAMPLE, cellsOf(line)));
}

/** Cards one mark short of a win. The full card at the end shows that NO_WIN is not the only answer. */
export function closeCalls({ seed }: Context): Card[] {
  const nextCard = cardSource(seed);
  // A line that adds up to 1 catches a test such as `sum <= 1`.
  const oneLeft = LINES.map(cellsOf).flatMap((cells) =>
    cells
      .filter(([, column]) => column === 0)
      .map((gap) => {
        const card = withZeros(SAMPLE, without(cells, [gap]));
        card[gap[0]][0] = 1;
        return card;
      }),
  );
  return [
    SAMPLE,
    ...NEAR_MISSES.map((marks) => withZeros(nextCard(), marks)),
    ...oneLeft,
    FULL_CARD,
  ];
}

export function expectWins(context: Context, cards: readonly Card[]): void {
  const module = bingo(context);
  for (const card of cards) {
    showing(
      () => drawCard(card),
      () => {
        const kinds = trueKinds(card);
        const accepted: unknown[] = kinds.length > 0 ? kinds : [NO_WIN];
        const result = module.call("checkForWin", card);
        if (!accepted.includes(result))
          fail(`expected ${accepted.map(nameOf).join(" or ")}, got ${nameOf(result)}`);
      },
    );
  }
}

function nameOf(code: unknown): string {
  return typeof code === "number" && code in CODE_NAMES
    ? `${CODE_NAMES[code]} (${code})`
    : show(code);
}

/** The first card that checkForWin changes, and what it becomes. */
export function findChange(context: Context): { card: Card; after: unknown } | undefined {
  const module = bingo(context);
  const patterns = [[], ...LINES.map(cellsOf), ...CROWDED_MISSES.slice(0, 3)];
  for (const card of patterns.map((marks) => withZeros(SAMPLE, marks))) {
    const stored = context.program.store(card);
    showing(
      () => drawCard(card),
      () => module.call("checkForWin", stored),
    );
    const after = stored.read();
    if (!isSameCard(after, card)) return { card, after };
  }
  return undefined;
}

export function expectCardUnchanged(context: Context): void {
  const change = findChange(context);
  if (!change) return;
  fail(
    `${drawCard(change.card)}\nexpected the same card after checkForWin, got ${show(change.after)}`,
    {
      hint: "Does checkForWin assign to a cell, or call a method such as sort or reverse that rearranges an array?",
    },
  );
}

export function diagnoseLines(kind: LineKind): (context: Context) => string | undefined {
  return (context) => {
    const module = bingo(context);
    if (module.call("checkForWin", SAMPLE) !== NO_WIN) return undefined;
    const resultsFor = (lines: LineKind): unknown[] =>
      singleLines(lines).map((card) => module.call("checkForWin", card));
    const isFirstOnly = ([first, ...rest]: unknown[]): boolean =>
      first !== NO_WIN && rest.every((result) => result === NO_WIN);
    const findsNone = (results: unknown[]): boolean => results.every((result) => result === NO_WIN);

    const results = resultsFor(kind);
    const isAlways = (code: number): boolean => results.every((result) => result === code);
    if (Object.values(KIND_CODES).some(isAlways)) return "kinds-swapped";
    if (kind !== "diagonal") return isFirstOnly(results) ? "first-line-only" : undefined;

    // A sum that is never reset, or an early return, hides the diagonals through no fault of theirs.
    const [rows, columns] = [resultsFor("row"), resultsFor("column")];
    const isCutOff =
      isFirstOnly(columns) || (findsNone(columns) && (isFirstOnly(rows) || findsNone(rows)));
    return results.includes(NO_WIN) && !(findsNone(results) && isCutOff)
      ? "diagonal-missed"
      : undefined;
  };
}
