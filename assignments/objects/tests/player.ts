import { cellsOf, LINES, range, type Card, type Cell } from "@bingo-kit/core";
import {
  attempt,
  block,
  fail,
  show,
  showing,
  type Call,
  type Context,
} from "@bingo-kit/grader/checks";
import {
  ALL_SEVENS,
  dealCards,
  describeCalls,
  hasFullRow,
  marking,
  newCard,
  newPlayer,
  numbersAt,
  ownMarks,
  picture,
} from "./objects.ts";

const CARD_FIRST =
  "Fix task 1 first: a player needs cards that start unmarked, and can get a full row.";

interface Story {
  cards: readonly Card[];
  calls: readonly number[];
  /** Marks the cards without telling the player. */
  directly?: boolean;
}

function describe({ cards, calls }: Story, count = calls.length): string {
  const called = calls.slice(0, count);
  const pictures = cards.map(
    (card, index) => (cards.length > 1 ? `card ${index + 1}:\n` : "") + picture(card, called),
  );
  return [...pictures, describeCalls(called)].join("\n");
}

/** What isWinner says before any call, and after each. */
function answers(context: Context, { cards, calls, directly }: Story): unknown[] {
  const hand = cards.map((numbers) => newCard(context, numbers));
  const player = newPlayer(context, "Ada", hand);
  if (!directly) {
    const steps = marking(calls).flatMap((mark): Call[] => [mark, ["isWinner", []]]);
    return player.callEach([["isWinner", []], ...steps]).filter((_, index) => index % 2 === 0);
  }
  const afterMarking = (number: number): unknown => {
    for (const card of hand) card.call("markNumber", number);
    return player.call("isWinner");
  };
  return [player.call("isWinner"), ...calls.map(afterMarking)];
}

/** The same, worked out from what the student's own cards say of their marks. */
function answersByOwnCards(context: Context, { cards, calls }: Story): boolean[] {
  context.program.restart();
  const hand = cards.map((numbers) => newCard(context, numbers));
  const showsFullRow = (): boolean =>
    hand
      .map(ownMarks)
      .some((marks) => range(0, 4).some((row) => marks.slice(row * 5, row * 5 + 5).every(Boolean)));
  const afterMarking = (number: number): boolean => {
    for (const card of hand) card.call("markNumber", number);
    return showsFullRow();
  };

  const results = [showsFullRow(), ...calls.map(afterMarking)];
  if (results[0] || !(cards.flat(2).some(afterMarking) || winsWith(context, ALL_SEVENS, [7]))) {
    block(CARD_FIRST);
  }
  return results;
}

export function expectWinner(context: Context, story: Story): void {
  const { cards, calls } = story;
  const actual = showing(
    () => describe(story),
    () => answers(context, story),
  );
  const firstDifference = (expected: boolean[]): number =>
    expected.findIndex((answer, count) => answer !== actual[count]);

  const truth = range(0, calls.length).map((count) =>
    cards.some((card) => hasFullRow(card, calls.slice(0, count))),
  );
  const count = firstDifference(truth);
  if (count < 0) {
    expectNotAlwaysFalse(context, story, truth);
    return;
  }

  const byOwnCards = attempt(() => answersByOwnCards(context, story));
  if (byOwnCards && firstDifference(byOwnCards) < 0) return;
  fail(
    `${describe(story, count)}\nisWinner(): expected ${show(truth[count])}, got ${show(actual[count])}`,
    {
      mistake:
        cards.length > 1 && worksCardByCard(context, story, count, truth[count])
          ? "several-cards"
          : undefined,
    },
  );
}

/** A method that always says false has not told this story from a win. */
function expectNotAlwaysFalse(context: Context, { cards }: Story, truth: boolean[]): void {
  if (truth.includes(true) || context.once(canWin)) return;
  expectWinner(context, { cards, calls: cards[0].flat() });
}

function canWin(context: Context): boolean {
  const [card] = dealCards(context);
  return winsWith(context, card, card.flat());
}

function winsWith(context: Context, card: Card, calls: readonly number[]): boolean {
  context.program.restart();
  return Boolean(answers(context, { cards: [card], calls }).at(-1));
}

function worksCardByCard(
  context: Context,
  { cards, calls }: Story,
  count: number,
  expected: boolean,
): boolean {
  return cards.some((card) => winsWith(context, card, calls.slice(0, count))) === expected;
}

export function diagnoseRows(context: Context): string | undefined {
  const [card] = dealCards(context);
  const wins = card.map((row) => winsWith(context, card, row));
  return wins.includes(true) && wins.includes(false) ? "row-missed" : undefined;
}

export function diagnoseColumns(context: Context): string | undefined {
  const [card] = dealCards(context);
  const wins = (cells: readonly Cell[]): boolean => winsWith(context, card, numbersAt(card, cells));
  const columns = LINES.filter(({ kind }) => kind === "column").map(cellsOf);
  // A count that is never reset also wins on a column, but so it does on any five marks.
  const scattered: Cell[] = [
    [0, 1],
    [1, 3],
    [2, 0],
    [3, 2],
    [4, 4],
  ];
  return !wins(scattered) && columns.some((column) => wins(column) && !wins(column.slice(1)))
    ? "column-wins"
    : undefined;
}

export function expectAllCardsMarked(context: Context): void {
  const [a, b, c] = dealCards(context);
  // The second card shares a number with the first, so that stopping at the first match shows.
  const cards = [a, b.with(2, b[2].with(2, a[1][1])), c];
  const calls = [a[1][1], b[3][2], c[2][3]];
  const marksAfter = (mark: "player" | "cards"): string[] => {
    context.program.restart();
    const hand = cards.map((numbers) => newCard(context, numbers));
    const before = hand.map(ownMarks).join();
    for (const target of mark === "player" ? [newPlayer(context, "Ada", hand)] : hand)
      target.callEach(marking(calls));
    if (mark === "cards" && hand.map(ownMarks).join() === before) block(CARD_FIRST);
    return hand.map((card) => ownMarks(card).join());
  };

  const story = { cards, calls };
  const [actual, expected] = showing(
    () => describe(story),
    () => [marksAfter("player"), marksAfter("cards")],
  );
  const wrong = expected.findIndex((marks, index) => marks !== actual[index]);
  if (wrong < 0) return;
  fail(
    `${describe(story)}\nexpected these marks after the player's markNumber, but card ${wrong + 1} differs`,
    {
      mistake: expected.some((marks, index) => marks === actual[index])
        ? "several-cards"
        : undefined,
    },
  );
}
