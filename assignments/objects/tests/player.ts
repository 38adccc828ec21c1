import {
  CROWDED_MISSES,
  linesOfKind,
  NEAR_MISSES,
  range,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import { attempt, expectEqual, fail, show, showing, type Context } from "@bingo-kit/grader/checks";
import { marking, newCard } from "./card.ts";
import { cardsForPlayers, newPlayer } from "./parts.ts";
import { dealCards, describe, isWin, marksAfter, numbersAt, WINNING_PATTERNS } from "./rules.ts";

function picture(cards: readonly Card[], calls: readonly number[]): string {
  return describe(
    cards.map((card, index) => [cards.length > 1 ? `card ${index + 1}` : "", card]),
    calls,
  );
}

/** What isWinner says after the calls. `directly` marks the cards without telling the player. */
function answer(
  context: Context,
  cards: readonly Card[],
  calls: readonly number[],
  directly = false,
): unknown {
  const hand = cards.map(cardsForPlayers(context).make);
  return showing(
    () => picture(cards, calls),
    () => {
      const player = newPlayer(context, "Ada", hand);
      const asking = marking(calls).flatMap((mark) => [["isWinner", []], mark] as const);
      if (directly)
        for (const card of [player, ...hand])
          card.callEach(card === player ? [["isWinner", []]] : marking(calls));
      else player.callEach(asking);
      return player.call("isWinner");
    },
  );
}

/** The answer must follow the rules, or else the marks that the student's own card shows. */
function expectAnswer(
  context: Context,
  card: Card,
  calls: readonly number[],
  directly = false,
): void {
  const { make, marksOn } = cardsForPlayers(context);
  const own = attempt(() => {
    const marked = make(card);
    marked.callEach(marking(calls));
    return isWin(marksOn(marked));
  });
  const [actual, expected] = [
    answer(context, [card], calls, directly),
    isWin(marksAfter(card, calls)),
  ];
  if (actual === expected || (own !== undefined && actual === own)) return;
  fail(`${picture([card], calls)}\nisWinner(): expected ${show(expected)}, got ${show(actual)}`);
}

export function expectNameAndCards(context: Context): void {
  const cards = dealCards(context).map((numbers) => newCard(context, numbers));
  const hands = { Ada: cards.slice(0, 2), Bo: cards.slice(2) };
  const players = Object.entries(hands).map(([name, hand]) => ({
    name,
    hand,
    player: newPlayer(context, name, hand),
  }));
  for (const { name, hand, player } of players) {
    expectEqual(`getName() of ${name}`, player.call("getName"), name);
    expectEqual(
      `getCards() of ${name}, the same cards in the same order`,
      player.call("getCards"),
      hand,
    );
  }
}

export function expectAllCardsMarked(context: Context): void {
  const [a, b, c] = dealCards(context);
  // The second card shares a number with the first, so that stopping at the first match shows.
  const cards = [a, b.with(2, b[2].with(2, a[1][1])), c];
  const calls = [a[1][1], b[3][2], c[2][3]];
  const [expected, actual] = [true, false].map((directly) => {
    const { make, marksOn } = cardsForPlayers(context, true);
    const hand = cards.map(make);
    showing(
      () => picture(cards, calls),
      () =>
        (directly ? hand : [newPlayer(context, "Ada", hand)]).map((target) =>
          target.callEach(marking(calls)),
        ),
    );
    return hand.map((card) => marksOn(card).join());
  });
  const wrong = cards.flatMap((_, index) => (actual[index] === expected[index] ? [] : index + 1));
  if (wrong.length === 0) return;
  fail(
    `${picture(cards, calls)}\nexpected these marks after the player's markNumber, but card ${wrong[0]} differs`,
    {
      mistake: wrong.length < cards.length ? "several-cards" : undefined,
    },
  );
}

/** A method that always gives one answer has told no card from another. */
export function expectWinWhenFull(context: Context, directly = false): void {
  const [card] = dealCards(context);
  for (const calls of [[], card.flat()]) expectAnswer(context, card, calls, directly);
}

export function expectRowsWin(context: Context): void {
  const [card] = dealCards(context);
  for (const cells of [[], ...WINNING_PATTERNS])
    expectAnswer(context, card, numbersAt(card, cells));
}

export function expectOnlyRowsWin(context: Context): void {
  const [card] = dealCards(context);
  const others = [
    ...linesOfKind("column"),
    ...linesOfKind("diagonal"),
    ...NEAR_MISSES.slice(0, 25),
  ];
  for (const cells of [...others, ...CROWDED_MISSES.slice(0, 1), ...CROWDED_MISSES.slice(-1)])
    expectAnswer(context, card, numbersAt(card, cells));
  expectWinWhenFull(context);
}

function winsOn(context: Context, cells: readonly Cell[]): boolean {
  const [card] = dealCards(context);
  return Boolean(answer(context, [card], numbersAt(card, cells)));
}

export function diagnoseRows(context: Context): string | undefined {
  const wins = WINNING_PATTERNS.map((cells) => winsOn(context, cells));
  return wins.includes(true) && wins.includes(false) ? "row-missed" : undefined;
}

export function diagnoseColumns(context: Context): string | undefined {
  // A count that is never reset also wins on a column, but so it does on any five marks.
  const scattered = range(0, 4).map((row): Cell => [row, (2 * row + 1) % 5]);
  const needsColumn = (cells: Cell[]): boolean =>
    winsOn(context, cells) && !winsOn(context, cells.slice(1));
  return !winsOn(context, scattered) && linesOfKind("column").some(needsColumn)
    ? "column-wins"
    : undefined;
}

/** Several cards must win exactly when one of them would on its own, however they were marked. */
export function expectEachCardJudged(context: Context): void {
  expectWinWhenFull(context);
  const cards = dealCards(context);
  const [a, b, c] = cards;
  for (const calls of [
    ...cards.flatMap((card) => [card[0], card[1]]),
    [...a[2].slice(0, 3), ...b[2].slice(3)],
    [...a[4].slice(2), ...b[0].slice(0, 2)],
    [...a[0].slice(1), ...a[4].slice(1), ...b[0].slice(1), ...c[3]],
    [...numbersAt(a, CROWDED_MISSES[0]), ...b[3]],
  ]) {
    const expected = cards.some((card) => answer(context, [card], calls));
    const markedDirectly = Boolean(answer(context, cards, calls, true));
    const actual = Boolean(answer(context, cards, calls));
    // A markNumber that skips cards has been charged already.
    if (actual === expected || (expected && markedDirectly)) continue;
    fail(`${picture(cards, calls)}\nisWinner(): expected ${show(expected)}, got ${show(actual)}`, {
      mistake: "several-cards",
    });
  }
}
