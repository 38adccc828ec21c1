// Task 2: Player. `expectGames` plays each game afresh, and cuts a failing one down to a few steps.
import { cellsOf, LINES, linesOfKind, range, type Card, type Cell } from "@bingo-kit/core";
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
  type Handle,
} from "@bingo-kit/grader/checks";
import { expectCells, readCells } from "./card-reader.ts";
import { markEach, newCard, newPlayer } from "./classes.ts";
import { Dealer, withNumberIn } from "./dealer.ts";
import { drawCards } from "./drawing.ts";
import { hasWon, isWin, marksAfter, numbersAt, WINNING_PATTERNS } from "./rules.ts";

/** One player's cards, and the numbers that the player is told to mark. */
interface Game {
  cards: readonly Card[];
  steps: readonly number[];
}

/** "getName returns the name", and "getCards returns those same cards, in order." */
export function expectNameAndCards(context: Context): void {
  // Undefined if markNumber or isWinner crashes, which their own checks show.
  const afterAWin = context.probe(cardsHeldAfterAWin);
  const cards = new Dealer(context).plainCards.map((numbers) => newCard(context, numbers));
  const entries = [
    { name: "Ada", hand: cards.slice(0, 2) },
    { name: "bo van Dyk", hand: cards.slice(2) },
  ];
  given(() => 'a player "Ada" is made with two cards, and then "bo van Dyk" with one');
  const players = entries.map(({ name, hand }) => newPlayer(context, name, hand));
  // Twice, as asking must not change the answer.
  for (const [at, { name, hand }] of [...entries.entries(), ...entries.entries()]) {
    expectEqual("getName()", players[at].call("getName"), name);
    expectEqual(`getCards() of ${name}`, cardsHeld(players[at], hand), labelsFor(hand));
  }

  given(() => "a player has three cards, marks all of the last one, and is asked isWinner()");
  if (afterAWin) expectEqual("getCards()", afterAWin, labelsFor(cards));
}

/** "markNumber marks the number on all the player's cards." */
export function expectAllCardsMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b, c] = dealer.plainCards;
  // The second card shares a row with the first, so that stopping at the first match shows.
  const cards = [a, b.with(2, a[1]), c];
  const noWin = [a[1][0], ...b[0].slice(1), ...c[4].slice(1), ...a[3].slice(1)];
  const pastAWin = [...new Set([...dealer.callsThatWin(a), ...noWin])];
  const games = [
    { cards, steps: noWin },
    { cards, steps: pastAWin },
    { cards: range(1, 8).map(() => a), steps: [a[4][4]] },
  ];
  expectGames(context, games, ({ cards, steps }) => {
    const { player, hand } = freshPlayer(context, { cards, steps });
    markEach(player, steps);
    for (const [at, card] of hand.entries()) {
      const owner = `card ${at + 1}`;
      expectCells(context, card, "isMarked", marksAfter(cards[at], steps), { owner });
    }
  });
}

/** "isWinner returns true if one row of one card is fully marked", and goes on doing so. */
export function expectRowsWin(context: Context): void {
  const dealer = new Dealer(context);
  const [plain, other] = dealer.plainCards;
  const gameWonOn = (card: Card, cells: Cell[]): Game => {
    const [before, ...after] = dealer.shuffled(card.flat()).slice(0, 4);
    const calls = [before, other[0][0], ...dealer.callsThatWin(card, cells), other[0][1], ...after];
    return { cards: [card], steps: [...new Set(calls)] };
  };
  const [cells] = dealer.shuffled(WINNING_PATTERNS);
  const repeated = other[4][4];
  const games = [
    ...WINNING_PATTERNS.map((pattern) => gameWonOn(plain, pattern)),
    gameWonOn(withNumberIn(plain, cells.slice(0, 2), repeated), cells),
    gameWonOn(withNumberIn(plain, cells, repeated), cells),
    gameWonOn(dealer.cardWithRepeats(), cells),
    { cards: [plain], steps: dealer.shuffled(plain.flat()) },
  ];
  expectAnswers(context, games, ({ cards, steps }) => hasWon(cards, steps));
  context.once(expectNoGuessing);
}

/** "Columns and diagonals do not win", and "marks on different rows never add up to a win." */
export function expectOnlyRowsWin(context: Context): void {
  const dealer = new Dealer(context);
  const [card, other] = dealer.plainCards;
  const diagonals = linesOfKind("diagonal");
  const repeating = dealer.cardWithRepeats();
  const nearMiss = dealer.callsShortOfAWin([card]);
  const games = [
    ...diagonals.map((cells) => numbersAt(card, cells)),
    // All but one column, for each column in turn.
    ...range(0, 4).map((gap) => card.flatMap((row) => row.toSpliced(gap, 1))),
    // One row's end and the next one's start make five marks in a run.
    card.flatMap((row, at) => (at % 2 === 0 ? row.slice(1) : row.slice(0, -1))),
    // One number six times.
    range(1, 6).map(() => card[1][2]),
    dealer.shuffled([...nearMiss, ...nearMiss.slice(0, 8), ...other[0]]),
  ].map((steps) => ({ cards: [card], steps }));
  games.push({ cards: [repeating], steps: dealer.callsShortOfAWin([repeating]) });
  expectAnswers(context, games, ({ cards, steps }) => !hasWon(cards, steps));
  context.once(expectNoGuessing);

  given(() => `${drawCards([card], [])}\nthen another player is made, and wins on another card`);
  const hand = [newCard(context, card)];
  const player = newPlayer(context, "Ada", hand);
  const rival = newPlayer(context, "Bo", [newCard(context, other)]);
  markEach(rival, other.flat());
  rival.call("isWinner");
  const answer = player.call("isWinner");
  if (answer !== showsWin(context, hand))
    expectEqual("the first player's isWinner()", answer, false);
}

/** "isWinner must also be right when the marks were made directly on a card." */
export function expectDirectMarksSeen(context: Context): void {
  context.once(expectNoGuessing);
  const [numbers] = new Dealer(context).plainCards;
  const card = newCard(context, numbers);
  const player = newPlayer(context, "Ada", [card]);
  const [first, ...others] = numbers.flat();

  given(() => `${drawCards([numbers], [first])}\nthe mark is made directly on the card`);
  card.call("markNumber", first);
  expectWinner("isWinner()", player, false);

  given(() => `${drawCards([numbers], numbers.flat())}\nthe marks are made directly on the card`);
  markEach(card, others);
  expectWinner("isWinner()", player, true);
  const latecomer = newPlayer(context, "Bo", [card]);
  expectWinner("isWinner() of a player made afterwards", latecomer, true);
}

/** "Marks on different cards never add up to a win", and any one of a player's cards can win. */
export function expectEachCardJudged(context: Context): void {
  context.once(expectNoGuessing);
  const dealer = new Dealer(context);
  const cards = dealer.plainCards;
  const [a, b, c] = cards;
  const thenAWinOn = (card: Card, calls: number[]): number[] => [
    ...new Set([...calls, ...dealer.callsThatWin(card)]),
  ];
  // Between them, the cards have every cell marked, and one card's end runs into the next one's start.
  const pooled = [
    ...a.flatMap((row) => row.slice(1)),
    ...b.flatMap((row, at) => row.slice(0, at === 0 ? 4 : 1)),
    ...c[0].slice(0, 2),
  ];
  const games = [
    { cards, steps: thenAWinOn(a, [b[2][2], c[1][3]]) },
    { cards, steps: thenAWinOn(c, [a[2][2], b[1][3]]) },
    { cards, steps: thenAWinOn(b, pooled) },
    { cards: [a, a], steps: thenAWinOn(a, dealer.callsShortOfAWin([a]).slice(0, 6)) },
    { cards: [...range(1, 7).map(() => a), b], steps: dealer.callsThatWin(b) },
  ];
  const differsFromEachAlone = ({ cards, steps }: Game, answer: unknown): boolean =>
    Boolean(answer) !== cards.some((card) => winsOn(context, card, steps));
  expectAnswers(context, games, differsFromEachAlone, "several-cards");
}

/**
 * Asks isWinner at the start and after each step. `isChargedHere` picks the wrong answers that fail
 * this check, such as missed wins. The rest are left to other checks, so that none is charged twice.
 */
function expectAnswers(
  context: Context,
  games: Game[],
  isChargedHere: (soFar: Game, answer: unknown) => boolean,
  mistake?: string,
): void {
  expectGames(context, games, ({ cards, steps }) => {
    const ask: Call = ["isWinner", []];
    const turns = steps.flatMap((number): Call[] => [["markNumber", [number]], ask]);
    const { player } = freshPlayer(context, { cards, steps });
    const answers = callInTurn(player, [ask, ...turns]).filter((_, at) => at % 2 === 0);
    const thisGame = lastCall();

    for (const [made, answer] of answers.entries()) {
      const soFar = { cards, steps: steps.slice(0, made) };
      const expected = hasWon(cards, soFar.steps);
      if (answer === expected || !isChargedHere(soFar, answer)) continue;
      if (answer === showsWinAfter(context, soFar)) continue;
      recall(thisGame);
      expectEqual("isWinner()", answer, expected, mistake);
    }
  });
}

/** Any truthy or falsy answer will do, as other checks ask for true and false themselves. */
function expectWinner(what: string, player: Handle, expected: boolean): void {
  const answer = player.call("isWinner");
  if (Boolean(answer) !== expected) expectEqual(what, answer, expected);
}

function showsWinAfter(context: Context, game: Game): boolean | undefined {
  const { player, hand } = freshPlayer(context, game);
  markEach(player, game.steps);
  return showsWin(context, hand);
}

/**
 * Whether isMarked shows a full row. An isWinner that agrees with this is not at fault, even if the
 * marks are wrong: that mistake is in the marking, and is charged there. A stand-in for Card is not
 * enough to excuse it, as isWinner may ask a method of the student's own that reads private marks.
 */
function showsWin(context: Context, hand: Handle[]): boolean | undefined {
  return attempt(() => hand.some((card) => isWin(readCells(context, card, "isMarked"))));
}

/** A constant answer is often right, and earns nothing: some line must win where one mark does not. */
function expectNoGuessing(context: Context): void {
  const [card] = new Dealer(context).plainCards;
  const lines = [...WINNING_PATTERNS, ...LINES.map(cellsOf)].map((cells) => numbersAt(card, cells));
  const wins = (calls: number[]): boolean => winsOn(context, card, calls);
  if (lines.some((line) => wins(line) && !wins(line.slice(0, 1)))) return;

  // The failure shows the game that was played last.
  const isTooEager = wins(lines[0].slice(0, 1));
  if (!isTooEager) wins(lines[0]);
  fail(
    "This counts only once a player wins by marking a full row, and not by one mark.\n" +
      `After the player's markNumber, isWinner finds ${isTooEager ? "a" : "no"} win here.`,
  );
}

/** Whether a player with one card says that they have won, after marking these numbers. */
export function winsOn(context: Context, numbers: Card, calls: readonly number[]): boolean {
  const { player } = freshPlayer(context, { cards: [numbers], steps: calls });
  markEach(player, calls);
  return Boolean(player.call("isWinner"));
}

/** Restarts the program, and makes the game's player. Nothing is marked yet. */
function freshPlayer(context: Context, { cards, steps }: Game): { player: Handle; hand: Handle[] } {
  context.program.restart();
  given(() => drawCards(cards, steps));
  const hand = cards.map((numbers) => newCard(context, numbers));
  return { player: newPlayer(context, "Ada", hand), hand };
}

function cardsHeldAfterAWin(context: Context): unknown {
  const { plainCards } = new Dealer(context);
  const hand = plainCards.map((numbers) => newCard(context, numbers));
  const player = newPlayer(context, "Ada", hand);
  markEach(player, plainCards[2].flat());
  player.call("isWinner");
  return cardsHeld(player, hand);
}

/** What getCards gives, with a label in place of each card of `hand`, as all cards print alike. */
function cardsHeld(player: Handle, hand: unknown[]): unknown {
  const result = player.call("getCards");
  if (!Array.isArray(result)) return result;
  return result.map((card) => labelsFor(hand)[hand.indexOf(card)] ?? "not one of them");
}

function labelsFor(hand: unknown[]): string[] {
  return hand.map((_, at) => `card ${at + 1}`);
}
