// Task 3: Bingo. Each check reads only as much of play's result as its own sentence is about.
import { range, type Card, type Entry } from "@bingo-kit/core";
import {
  block,
  callInTurn,
  expectEqual,
  given,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { expectCells } from "./card-reader.ts";
import { construct, markEach, newCard, newPlayer } from "./classes.ts";
import { Dealer } from "./dealer.ts";
import { drawPlayers } from "./drawing.ts";
import { marksAfter, winnersAfter } from "./rules.ts";

/** Not in alphabetical order, so that sorting them shows. */
const NAMES = ["Zed", "Max", "Ada", "Kim", "Lou", "Eve", "Tom", "Ida"];

/** "With no winner, it returns an empty string", and the call that wins gives the winner's name. */
export function expectWinnerNamed(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b, c] = dealer.plainCards;
  const games = [
    { cards: [a], winning: a },
    { cards: [a, b], winning: a },
    { cards: [a, b, c], winning: c },
  ];
  for (const { cards, winning } of games) {
    const win = dealer.callsThatWin(winning);
    const game = freshGame(context, playersWith(cards));
    for (const number of [win[0], b[2][2], ...win]) {
      const result = game.play(number);
      expectEqual(`play(${number})`, withoutStraySpaces(result), game.winners().join(" "));
    }
  }
}

/** "Each winning player is named once, in the order in which the players were given." */
export function expectAllNamed(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.plainCards;
  const crowd = dealer.shuffled([b, ...range(1, 7).map(() => a)]);
  for (const cards of [[a, a], [a, b, a, b, a], crowd]) {
    const game = freshGame(context, playersWith(cards));
    const win = dealer.callsThatWin(a);
    const result = game.playUntilNamed(win);
    const expected = winnersAfter(game.entries, win).join(" ");
    if (withoutStraySpaces(result) !== expected) expectEqual(game.lastCall(), result, expected);
  }
}

/** "There is one space between names, and none before or after." */
export function expectNoStraySpaces(context: Context): void {
  const [a, b] = new Dealer(context).plainCards;
  const game = freshGame(context, playersWith([b, a, b, a, b]));
  for (const number of a.flat()) {
    const result = game.play(number);
    expectEqual(`play(${number})`, result, withoutStraySpaces(result), "trailing-space");
    if (game.namesIn(result).length > 0) return;
  }
  block("this counts once play names a winner.", "names-the-winner");
}

/** "Play may go on after a win. Each call returns everyone who is a winner by then." */
export function expectPlayingOn(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b, c] = dealer.plainCards;
  const entries = playersWith([a, b, c], ["Ada", "Kim", "Lou"]);
  // The players win one after another, and not in their order. Then a number is called again.
  const wins = [b, b, c, a].flatMap((card) => dealer.callsThatWin(card));
  const game = freshGame(context, entries);
  for (const number of [...wins, wins[0]]) {
    const again = game.calls.includes(number) ? `, when ${number} is called again` : "";
    expectNames(game, game.play(number), game.winners(), `play(${number})${again}`);
  }

  const later = new Game(context, playersWith([a], ["Eve"]));
  later.note = "an earlier game, with other players, has been won";
  expectNames(later, later.play(a[0][0]), []);
  later.note = "the player marked all the other numbers between the two calls";
  markEach(later.players[0], a.flat().slice(1));
  expectNames(later, later.play(a[0][0]), ["Eve"]);

  // A game can take more calls than there are numbers.
  const long = freshGame(context, playersWith([a]));
  const misses = dealer.callsThatMiss([a]);
  long.note = `this is a long game: its first ${2 * misses.length} calls are not on the card`;
  long.playAll([...misses, ...misses]);
  expectFirstWinners(long, dealer.callsThatWin(a));
}

/** "play marks the number for every player." */
export function expectEveryoneMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.plainCards;
  // The call that wins for the first player is on the other players' cards too, as are later ones.
  const win = dealer.callsThatWin(a);
  const sharing = b.with(3, b[3].with(1, win[win.length - 1]));
  const calls = [...new Set([b[4][4], ...win, a[0][0], b[0][0], a[1][1], b[1][1]])];
  const entries = playersWith([a, sharing, sharing]);

  const first = new Game(context, entries);
  const second = new Game(context, playersWith([a], ["Eve"]));
  first.note = "a second game was made before the first call";
  second.note = "another game has had the same calls, the other way round";
  first.playAll(calls);
  expectCallsMarked(context, first);
  second.playAll(calls.toReversed());
  expectCallsMarked(context, second);
}

/** "Each winning player is named once", even with two winning cards. */
export function expectNamedOnce(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.plainCards;
  for (const cards of [
    [a, a],
    [b, a],
    [a, b, a],
  ]) {
    const entries = [
      { name: "Zed", cards: [b] },
      { name: "Max", cards },
    ];
    expectFirstWinners(freshGame(context, entries), dealer.callsThatWin(a));
  }
}

/** "A name can hold spaces, digits and punctuation, or be a part of another name." */
export function expectNamesToldApart(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.plainCards;
  const groups = [
    ["Player10", "Player1"],
    ["Mary Ann", "Ann", "Anna", "ann"],
    ["Lee, Jo", "O'Neil-Zoë (C++)"],
    ["7", "0"],
  ];
  for (const names of groups) {
    const winners = names.map((name) => ({ name, cards: [a] }));
    const game = freshGame(context, [...winners, { name: "Zed", cards: [b] }]);
    expectFirstWinners(game, dealer.callsThatWin(a));
  }
}

/** The student's Bingo with its players and their cards. A failure shows the game as it then stands. */
class Game {
  readonly hands: Handle[][];
  readonly players: Handle[];
  readonly calls: number[] = [];
  /** What else a failure must say about this game. */
  note = "";
  private readonly bingo: Handle;

  constructor(
    context: Context,
    readonly entries: Entry[],
  ) {
    this.showOnFailure();
    this.hands = entries.map(({ cards }) => cards.map((numbers) => newCard(context, numbers)));
    this.players = entries.map(({ name }, at) => newPlayer(context, name, this.hands[at]));
    this.bingo = construct(context, "Bingo", this.players);
  }

  play(number: number): unknown {
    if (this.calls.length === 0) this.showOnFailure();
    this.calls.push(number);
    return this.bingo.call("play", number);
  }

  playAll(numbers: number[]): void {
    if (this.calls.length === 0) this.showOnFailure();
    this.calls.push(...numbers);
    callInTurn(
      this.bingo,
      numbers.map((number) => ["play", [number]]),
    );
  }

  /**
   * The first result that names anyone. A `play` that looks for winners before it marks names them
   * one call too late, which another check charges for. So one number is called again if need be.
   */
  playUntilNamed(numbers: number[]): unknown {
    let result: unknown;
    for (const number of [...numbers, numbers[0]]) {
      result = this.play(number);
      if (this.namesIn(result).length > 0) break;
    }
    return result;
  }

  lastCall(): string {
    return `play(${this.calls[this.calls.length - 1]})`;
  }

  winners(): string[] {
    return winnersAfter(this.entries, this.calls);
  }

  /** The players' names in a result, in order, whatever stands between them. */
  namesIn(result: unknown): string[] {
    const longestFirst = this.entries.map(({ name }) => name).sort((a, b) => b.length - a.length);
    const found: string[] = [];
    let rest = typeof result === "string" ? result : "";
    while (rest !== "") {
      const name = longestFirst.find((one) => rest.startsWith(one));
      if (name) found.push(name);
      rest = rest.slice(name?.length ?? 1);
    }
    return found;
  }

  private showOnFailure(): void {
    given(() => `${drawPlayers(this.entries, this.calls)}\n${this.note}`.trimEnd());
  }
}

export function freshGame(context: Context, entries: Entry[]): Game {
  context.program.restart();
  return new Game(context, entries);
}

/** A player for each card. */
export function playersWith(cards: Card[], names = NAMES): Entry[] {
  return cards.map((card, at) => ({ name: names[at], cards: [card] }));
}

export function withoutStraySpaces(result: unknown): unknown {
  return typeof result === "string" ? result.trim().replace(/\s+/g, " ") : result;
}

function expectFirstWinners(game: Game, calls: number[]): void {
  const result = game.playUntilNamed(calls);
  expectNames(game, result, winnersAfter(game.entries, calls));
}

/** The result must hold just these names, in order. What separates them is for other checks. */
function expectNames(game: Game, result: unknown, winners: string[], what = game.lastCall()): void {
  const expected = winners.join(" ");
  const lettersIn = (text: unknown): string => String(text).replace(/\P{Letter}/gu, "");
  const hasEachName = game.namesIn(result).join(" ") === expected;
  const hasNoOtherWords = lettersIn(result) === lettersIn(expected);
  if (!hasEachName || !hasNoOtherWords) expectEqual(what, result, expected);
}

function expectCallsMarked(context: Context, { entries, hands, calls }: Game): void {
  for (const [at, { name, cards }] of entries.entries()) {
    const owner = `${name}'s card`;
    expectCells(context, hands[at][0], "isMarked", marksAfter(cards[0], calls), { owner });
  }
}
