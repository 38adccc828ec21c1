import {
  ALL_CELLS,
  CROWDED_MISSES,
  linesOfKind,
  NEAR_MISSES,
  range,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import {
  attempt,
  expectEqual,
  fail,
  given,
  lastCall,
  recall,
  type Context,
} from "@bingo-kit/grader/checks";
import { marking, newCard } from "./card.ts";
import { cardsForPlayers, newPlayer } from "./parts.ts";
import { dealCards, describe, isWin, marksAfter, numbersAt, WINNING_PATTERNS } from "./rules.ts";

/** What isWinner says after the calls. `directly` marks the cards without telling the player. */
function answer(
  context: Context,
  cards: Card[],
  calls: readonly number[],
  directly = false,
): unknown {
  const { make } = cardsForPlayers(context);
  given(() => describe({ "": cards }, calls));
  const hand = cards.map(make);
  const player = newPlayer(context, "Ada", hand);
  // An answer must not be remembered, nor added to the next.
  player.callEach([["isWinner", []]]);
  if (directly) for (const card of hand) card.callEach(marking(calls));
  else player.callEach(marking(calls).flatMap((mark) => [mark, ["isWinner", []]] as const));
  return player.call("isWinner");
}

/** The answer must follow the rules, or else the marks that the student's own card shows. */
function expectAnswer(context: Context, cells: readonly Cell[], directly = false): void {
  const [card] = dealCards(context);
  const calls = numbersAt(card, cells);
  const [actual, expected] = [
    answer(context, [card], calls, directly),
    isWin(marksAfter(card, calls)),
  ];
  if (actual === expected) return;
  const call = lastCall();
  const { make, marksOn } = cardsForPlayers(context);
  const marked = make(card);
  marked.callEach(marking(calls));
  if (actual === (attempt(() => isWin(marksOn(marked))) ?? "unknown")) return;
  recall(call);
  expectEqual("isWinner()", actual, expected);
}

export function expectNameAndCards(context: Context): void {
  const cards = dealCards(context).map((numbers) => newCard(context, numbers));
  const hands = [cards.slice(0, 2), cards.slice(2)];
  const players = hands.map((hand, at) => newPlayer(context, ["Ada", "Bo"][at], hand));
  for (const [at, player] of players.entries()) {
    expectEqual("getName()", player.call("getName"), ["Ada", "Bo"][at]);
    expectEqual("getCards(), the same cards in order", player.call("getCards"), hands[at]);
  }
}

export function expectAllCardsMarked(context: Context): void {
  const [a, b, c] = dealCards(context);
  // The second card shares a number with the first, so that stopping at the first match shows.
  const cards = [a, b.with(2, b[2].with(2, a[1][1])), c];
  const calls = [a[1][1], b[3][2], c[2][3]];
  const [expected, actual] = [true, false].map((directly) => {
    const { make, marksOn } = cardsForPlayers(context, true);
    given(() => describe({ "": cards }, calls));
    const hand = cards.map(make);
    const markers = directly ? hand : [newPlayer(context, "Ada", hand)];
    for (const marker of markers) marker.callEach(marking(calls));
    return hand.map((card) => marksOn(card).join());
  });
  const wrong = cards.flatMap((_, index) => (actual[index] === expected[index] ? [] : index + 1));
  const mistake = wrong.length < cards.length ? "several-cards" : undefined;
  if (wrong.length > 0) fail(`expected these marks, but card ${wrong[0]} has others`, mistake);
}

/** A method that always gives one answer has told no card from another. */
export function expectWinWhenFull(context: Context, directly = false): void {
  for (const cells of [[], ALL_CELLS]) expectAnswer(context, cells, directly);
}

export function expectRowsWin(context: Context): void {
  for (const cells of [[], ...WINNING_PATTERNS]) expectAnswer(context, cells);
}

export function expectOnlyRowsWin(context: Context): void {
  const lines = [...linesOfKind("column"), ...linesOfKind("diagonal")];
  const misses = [...NEAR_MISSES.slice(0, 25), CROWDED_MISSES[0], ...CROWDED_MISSES.slice(-1)];
  for (const cells of [...lines, ...misses]) expectAnswer(context, cells);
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

/** Several cards must win by the rules, or else exactly when one of them would on its own. */
export function expectEachCardJudged(context: Context): void {
  expectWinWhenFull(context);
  const cards = dealCards(context);
  const [a, b, c] = cards;
  for (const calls of [
    ...cards.flatMap((card) => [card[0], card[1], card.map(([first]) => first)]),
    [...a[2].slice(0, 3), ...b[2].slice(3)],
    [...a[4].slice(2), ...b[0].slice(0, 2)],
    [...a[0].slice(1), ...a[4].slice(1), ...b[0].slice(1), ...c[3]],
    [...numbersAt(a, CROWDED_MISSES[0]), ...b[3]],
  ]) {
    const byRules = cards.some((card) => isWin(marksAfter(card, calls)));
    if (Boolean(answer(context, cards, calls)) === byRules) continue;
    const expected = cards.some((card) => answer(context, [card], calls));
    const markedDirectly = Boolean(answer(context, cards, calls, true));
    const actual = Boolean(answer(context, cards, calls));
    // A markNumber that skips cards has been charged already.
    if (!expected || !markedDirectly) expectEqual("isWinner()", actual, expected, "several-cards");
  }
}
