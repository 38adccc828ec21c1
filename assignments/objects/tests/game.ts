import { range, type Card } from "@bingo-kit/core";
import { block, expectGames, fail, given, passes, type Context } from "@bingo-kit/grader/checks";
import { marking } from "./card-reader.ts";
import { expectMarks, expectOwnMarks } from "./card.ts";
import { Dealer, describe, type Seat } from "./dealer.ts";
import {
  expectTurns,
  expectWinners,
  habits,
  newGame,
  seat,
  winnersAfter,
  type Game,
} from "./table.ts";

const NAMES = ["Zed", "Max", "Ada", "Kim", "Lou"];

/** A player for each card. */
function tableOf(cards: Card[], names = NAMES): Seat[] {
  return cards.map((card, at) => ({ name: names[at], cards: [card] }));
}

/** A game that `card` is dealt to win, among other calls. It ends at the first win. */
function gameWonOn(dealer: Dealer, table: Seat[], card: Card): Game {
  const calls = dealer.withNoise(dealer.winOn(card), 3);
  const last = calls.findIndex((_, at) => winnersAfter(table, calls.slice(0, at + 1)).length > 0);
  return { table, steps: calls.slice(0, last + 1) };
}

/** One to three players, of whom each wins in turn. */
export function expectWinnerNamed(context: Context): void {
  const dealer = new Dealer(context);
  const games = [
    [0, 1],
    [0, 2],
    [2, 3],
  ].map(([winner, players]) =>
    gameWonOn(dealer, tableOf(dealer.cards.slice(0, players)), dealer.cards[winner]),
  );
  expectWinners(context, games, "timing");
}

export function expectAllNamed(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.cards;
  const tables = [[a, a], [a, b, a, b, a], dealer.shuffled([b, a, a, a, a])].map((cards) =>
    tableOf(cards),
  );
  expectWinners(
    context,
    tables.map((table) => gameWonOn(dealer, table, a)),
    "listing",
  );
}

export function expectNoStraySpaces(context: Context): void {
  const [a, b] = new Dealer(context).cards;
  if (!context.once(habits).namesAny)
    block("this counts once play names a winner.", "names-the-winner");
  // Where these calls make no winner of the student's players, the game goes on until some do.
  expectWinners(
    context,
    [{ table: tableOf([b, a, b, a, b]), steps: a.flat().slice(0, 11) }],
    "spaces",
  );
}

/** The players win one after another, and not in their order. */
export function expectPlayingOn(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b, c] = dealer.cards;
  const wins = [b, b, c, a].flatMap((card) => dealer.winOn(card));
  expectWinners(context, [
    { table: tableOf([a, b, c]), steps: dealer.withNoise([...wins, ...wins.slice(-1)], 6) },
  ]);
}

export function expectNamedOnce(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.cards;
  const hands = [
    [[a, a], [b]],
    [[b], [b, a]],
    [[b], [a, b, a]],
  ];
  const tables = hands.map((table) => table.map((cards, at) => ({ name: NAMES[at], cards })));
  expectWinners(
    context,
    tables.map((table) => gameWonOn(dealer, table, a)),
  );
}

export function expectNamesToldApart(context: Context): void {
  const dealer = new Dealer(context);
  const [card] = dealer.cards;
  const tables = [
    ["Player10", "Player1"],
    ["Mary Ann", "Ann", "Anna", "ann"],
    ["Lee, Jo", "7", "2"],
  ].map((names) =>
    tableOf(
      names.map(() => card),
      names,
    ),
  );
  expectWinners(
    context,
    tables.map((table) => ({ table, steps: dealer.winOn(card) })),
  );
}

export function expectEveryoneMarked(context: Context): void {
  const dealer = new Dealer(context);
  const [a, b] = dealer.cards;
  // The call that wins for the first player is on the other players' cards too, as are later ones.
  const win = dealer.winOn(a);
  const sharing = b.with(3, b[3].with(1, win[win.length - 1]));
  const table = tableOf([a, sharing, sharing]);
  const later = range(0, 2).flatMap((at) => [a[at][at], b[at][at]]);
  expectGames(context, [{ steps: [...new Set([b[4][4], ...win, ...later])] }], ({ steps }) => {
    const [expected, actual] = [true, false].map((alone) => {
      context.program.restart();
      const seated = seat(context, table, true);
      given(() => describe(table, steps));
      if (alone) for (const player of seated.players) player.callEach(marking(steps));
      else newGame(context, seated).callEach(steps.map((number) => ["play", [number]]));
      return seated.hands.flat().map((card) => seated.marksOn(card).join());
    });
    const wrong = table.find((_, at) => actual[at] !== expected[at]);
    const hint = "Does every player get to mark the number, even when someone has won?";
    if (wrong)
      fail(`expected these marks after play, but ${wrong.name}'s card has others`, { hint });
  });
  // Whatever fails in a plain game has been charged already.
  if (
    passes(() =>
      [expectMarks, expectOwnMarks, expectWinnerNamed, expectPlayingOn].map(context.once),
    )
  )
    expectNothingRemembered(context, dealer);
}

/** A second game begins with the first one's last number, and its player wins between two calls of it. */
function expectNothingRemembered(context: Context, dealer: Dealer): void {
  const [a, b] = dealer.cards;
  const calls = dealer.winOn(a);
  const last = calls[calls.length - 1];
  context.program.restart();
  newGame(context, seat(context, tableOf([a], ["Earlier"]))).callEach(
    calls.map((number) => ["play", [number]]),
  );

  const table = tableOf([a, b]);
  const seated = seat(context, table, true);
  const game = newGame(context, seated);
  const [player] = seated.players;
  given(
    () =>
      `${describe(table, calls)}\nafter another game, play calls ${last}, the player marks the others, and play calls ${last} again`,
  );
  const expectOwnWinners = (): void =>
    expectTurns(context, game, [[last, player.call("isWinner") ? [table[0].name] : []]]);
  expectOwnWinners();
  if (!seated.marksOn(seated.hands[0][0]).includes(true))
    fail(`expected play(${last}) to mark its number in a second game too`);
  player.callEach(marking(calls.slice(0, -1)));
  expectOwnWinners();
}
