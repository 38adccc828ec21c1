import { linesOfKind, range, type Card, type Cell } from "@bingo-kit/core";
import {
  attempt,
  callInTurn,
  expectEqual,
  expectGames,
  fail,
  given,
  lastCall,
  recall,
  type Call,
  type Context,
} from "@bingo-kit/grader/checks";
import { firstCard, marking, newCard } from "./card-reader.ts";
import { Dealer, describeHand, numbersAt } from "./dealer.ts";
import { cardsForPlayers, newPlayer } from "./parts.ts";
import { hasWon, isWin, WINNING_PATTERNS } from "./rules.ts";

const ASK: Call = ["isWinner", []];
const LINES = (["row", "column", "diagonal"] as const).flatMap(linesOfKind);

interface Game {
  cards: readonly Card[];
  steps: readonly number[];
  /** Makes the marks on the cards themselves, after the player is made or before. */
  directly?: "after" | "before";
}

/** What isWinner says at the start, and after each call. */
function answersIn(context: Context, { cards, steps, directly }: Game): unknown[] {
  context.program.restart();
  const { make } = cardsForPlayers(context);
  given(() => describeHand(cards, steps) + (directly ? ", directly on the cards" : ""));
  const hand = cards.map(make);
  const markCards = (): void => hand.forEach((card) => card.callEach(marking(steps)));
  if (directly === "before") markCards();
  const player = newPlayer(context, "Ada", hand);
  if (!directly)
    return callInTurn(player, [ASK, ...marking(steps).flatMap((mark) => [mark, ASK])]).filter(
      (_, at) => at % 2 === 0,
    );
  // An answer from before the marks must not be remembered.
  player.callEach([ASK]);
  if (directly === "after") markCards();
  return [player.call("isWinner")];
}

function lastAnswer(context: Context, game: Game): boolean {
  return Boolean(answersIn(context, game).at(-1));
}

/** Whether the marks that the student's own cards show make a win. */
function showsWin(context: Context, { cards, steps }: Game): boolean | undefined {
  context.program.restart();
  const { make, marksOn } = cardsForPlayers(context);
  const hand = cards.map(make);
  for (const card of hand) card.callEach(marking(steps));
  return attempt(() => hand.some((card) => isWin(marksOn(card))));
}

interface Charge {
  /** The one right answer that the check is about. It overlooks slips on the other. */
  only?: boolean;
  /** Whether a wrong answer follows from a mistake that another check has charged for. */
  isExcused?: (game: Game, answer: boolean) => boolean;
  mistake?: string;
}

/** Each answer must follow the rules, or else the marks that the student's own cards show. */
function expectAnswers(
  context: Context,
  games: Game[],
  { only, isExcused, mistake }: Charge,
): void {
  expectGames(context, games, (game) => {
    const [answers, call] = [answersIn(context, game), lastCall()];
    for (const [at, answer] of answers.entries()) {
      const soFar = { ...game, steps: game.directly ? game.steps : game.steps.slice(0, at) };
      const expected = hasWon(game.cards, soFar.steps);
      if (
        only === undefined ? Boolean(answer) === expected : answer === expected || expected !== only
      )
        continue;
      if (answer === showsWin(context, soFar) || isExcused?.(soFar, Boolean(answer))) continue;
      recall(call);
      expectEqual("isWinner()", answer, expected, mistake);
    }
  });
}

function winsOn(context: Context, cells: readonly Cell[]): boolean {
  const card = firstCard(context);
  return lastAnswer(context, { cards: [card], steps: numbersAt(card, cells) });
}

/** A method that says of every line what it says of one mark has earned nothing by guessing right. */
function expectLinesToldApart(context: Context): void {
  const lines = [...WINNING_PATTERNS, ...LINES];
  if (lines.some((cells) => winsOn(context, cells) && !winsOn(context, cells.slice(0, 1)))) return;
  const card = firstCard(context);
  expectAnswers(context, [{ cards: [card], steps: numbersAt(card, WINNING_PATTERNS[0]) }], {});
}

/** Whether getCards still gives the cards in order once the last of them has won. */
function keepsCardsInPlay(context: Context): boolean {
  const { cards } = new Dealer(context);
  const hand = cards.map((numbers) => newCard(context, numbers));
  const player = newPlayer(context, "Ada", hand);
  player.callEach([...marking(cards[2].flat()), ASK]);
  const after = player.call("getCards");
  return Array.isArray(after) && hand.every((card, at) => after[at] === card);
}

export function expectNameAndCards(context: Context): void {
  const isKeptInPlay = context.probe(keepsCardsInPlay) ?? true;
  const cards = new Dealer(context).cards.map((numbers) => newCard(context, numbers));
  const seats = Object.entries({ Ada: cards.slice(0, 2), "bo van Dyk": cards.slice(2) });
  const players = seats.map(([name, hand]) => newPlayer(context, name, hand));
  for (const [at, [name, hand]] of [...seats.entries(), ...seats.entries()]) {
    expectEqual("getName()", players[at].call("getName"), name);
    expectEqual("getCards(), the same cards in order", players[at].call("getCards"), hand);
  }
  if (!isKeptInPlay)
    fail(
      "once the last of three cards has won, getCards() no longer gives the same cards in order",
    );
}

export function expectAllCardsMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b, c] = dealer.cards;
  // The second card shares a row with the first, so that stopping at the first match shows.
  const cards = [a, b.with(2, a[1]), c];
  const steps = [
    a[1][0],
    ...dealer.shuffled([...b[0].slice(1), ...c[4].slice(1), ...a[3].slice(1)]),
  ];
  const pastAWin = [...new Set([...dealer.winOn(a), ...steps.slice(0, 5)])];
  expectGames(context, [{ steps }, { steps: pastAWin }], (game) => {
    const [expected, actual] = [true, false].map((directly) => {
      context.program.restart();
      const { make, marksOn } = cardsForPlayers(context, true);
      given(() => describeHand(cards, game.steps));
      const hand = cards.map(make);
      const markers = directly ? hand : [newPlayer(context, "Ada", hand)];
      for (const marker of markers) marker.callEach(marking(game.steps));
      return hand.map((card) => marksOn(card).join());
    });
    const wrong = cards.flatMap((_, index) => (actual[index] === expected[index] ? [] : index + 1));
    if (wrong.length === 0) return;
    const marksOne = cards.some(
      (card, at) =>
        actual[at] === expected[at] && card.flat().some((number) => game.steps.includes(number)),
    );
    const call = lastCall();
    // A player who stops marking at a win, or at what they take for one, does reach every card.
    const skipsCards =
      marksOne &&
      !hasWon(cards, game.steps) &&
      !attempt(() => lastAnswer(context, { cards, steps: game.steps }));
    recall(call);
    fail(
      `expected these marks, but card ${wrong[0]} has others`,
      skipsCards ? "several-cards" : undefined,
    );
  });
}

/** Each pattern wins among other calls, and the win lasts. */
export function expectRowsWin(context: Context): void {
  const dealer = new Dealer(context);
  const [plain, other] = dealer.cards;
  const games = [
    ...WINNING_PATTERNS.map((cells) => ({ card: plain, cells })),
    { card: dealer.cardWithRepeats(), cells: undefined },
  ].map(({ card, cells }) => {
    const further = dealer.shuffled(card.flat()).slice(0, cells ? 4 : 25);
    const calls = [
      ...further.slice(0, 2),
      other[0][0],
      ...dealer.winOn(card, cells),
      other[0][1],
      ...further,
    ];
    return { cards: [card], steps: [...new Set(calls)] };
  });
  expectAnswers(context, games, { only: true });
  context.once(expectLinesToldApart);
}

export function expectOnlyRowsWin(context: Context): void {
  const dealer = new Dealer(context);
  const cards = dealer.cards.slice(0, 1);
  const lines = linesOfKind("diagonal").map((cells) => numbersAt(cards[0], cells));
  // Every row is one short in each place in turn, while the other columns fill up.
  const columnsOut = range(0, 4).map((gap) => cards[0].flatMap((row) => row.toSpliced(gap, 1)));
  // Two rows' ends and starts make five marks in a run.
  const staggered = cards[0].flatMap((row, at) => (at % 2 === 0 ? row.slice(1) : row.slice(0, -1)));
  const repeats = [
    new Array<number>(6).fill(cards[0][1][2]),
    dealer.withNoise(dealer.allButAWin(cards), 16),
  ];
  const games = [...lines, ...columnsOut, staggered, ...repeats].map((steps) => ({ cards, steps }));
  const repeating = [dealer.cardWithRepeats()];
  expectAnswers(context, [...games, { cards: repeating, steps: dealer.allButAWin(repeating) }], {
    only: false,
  });
  context.once(expectLinesToldApart);
}

export function expectDirectMarksSeen(context: Context): void {
  context.once(expectLinesToldApart);
  const dealer = new Dealer(context);
  const cards = dealer.cards.slice(0, 1);
  const games: Game[] = [
    { cards, steps: dealer.winOn(cards[0]), directly: "after" },
    { cards, steps: dealer.allButAWin(cards), directly: "after" },
    { cards, steps: cards[0].flat(), directly: "before" },
  ];
  expectAnswers(context, games, {
    isExcused: (game, answer) => answer === lastAnswer(context, { ...game, directly: undefined }),
  });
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
  context.once(expectLinesToldApart);
  const dealer = new Dealer(context);
  const { cards } = dealer;
  // Between them, the cards have every cell marked, and one row's end runs into the next card's start.
  const pooled = [
    ...cards[0].flatMap((row) => row.slice(1)),
    ...cards[1].flatMap((row, at) => row.slice(0, at === 0 ? 4 : 1)),
    ...cards[2][0].slice(0, 2),
  ];
  const twins = [cards[0], cards[0]];
  const games = [
    ...[cards[0], cards[2]].map((card) => ({
      cards,
      steps: [...new Set([...dealer.allButAWin(cards).slice(0, 3), ...dealer.winOn(card)])],
    })),
    { cards, steps: [...new Set([...pooled, ...dealer.winOn(cards[1])])] },
    {
      cards: twins,
      steps: [...new Set([...dealer.allButAWin(twins).slice(0, 6), ...dealer.winOn(cards[0])])],
    },
  ];
  expectAnswers(context, games, {
    mistake: "several-cards",
    isExcused: (game, answer) =>
      answer === game.cards.some((card) => lastAnswer(context, { ...game, cards: [card] })) ||
      // A markNumber that skips cards has been charged already.
      (!answer && lastAnswer(context, { ...game, directly: "after" })),
  });
  expectPlayersApart(context, cards);
}

function expectPlayersApart(context: Context, [own, others]: Card[]): void {
  context.program.restart();
  const { make, marksOn } = cardsForPlayers(context);
  given(() => `${describeHand([own], [])}\nanother player has won`);
  const card = make(own);
  const player = newPlayer(context, "Ada", [card]);
  newPlayer(context, "Bo", [make(others)]).callEach([...marking(others.flat()), ASK]);
  if (!isWin(marksOn(card))) expectEqual("isWinner()", Boolean(player.call("isWinner")), false);
}
