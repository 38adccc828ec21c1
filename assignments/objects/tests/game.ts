import type { Card } from "@bingo-kit/core";
import {
  attempt,
  block,
  fail,
  show,
  showing,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { marking } from "./card.ts";
import { cardsForPlayers, newPlayer, spoilGames, standInPlayer, type Cards } from "./parts.ts";
import { dealCards, describe, isWin, marksAfter } from "./rules.ts";

/** Each player's cards, by name. */
type Table = Record<string, Card[]>;

/** The right way to list winners, and then wrong ones. Only one check charges for those. */
const LISTINGS: { write: (names: string[]) => string; mistake?: string }[] = [
  { write: (names) => names.join(" ") },
  { write: (names) => names.join(""), mistake: "no-separator" },
  { write: (names) => names.slice(0, 1).join(), mistake: "first-winner-only" },
  { write: (names) => names.slice(-1).join() },
  { write: (names) => names.join(",") },
  { write: (names) => names.join(", ") },
  { write: (names) => names.toSorted().join(" ") },
  { write: (names) => names.toReversed().join(" ") },
];

function picture(table: Table, calls: readonly number[]): string {
  return describe(
    Object.entries(table).flatMap(([name, cards]) =>
      cards.map((card): [string, Card] => [name, card]),
    ),
    calls,
  );
}

function seat(
  context: Context,
  table: Table,
  toRead = false,
): Cards & { players: Handle[]; hands: Handle[][] } {
  const cards = cardsForPlayers(context, toRead);
  const needStandIns = context.once(spoilGames);
  const hands = Object.values(table).map((hand) => hand.map(cards.make));
  const players = Object.keys(table).map((name, at) =>
    needStandIns
      ? standInPlayer(context, name, table[name], hands[at])
      : newPlayer(context, name, hands[at]),
  );
  return { ...cards, players, hands };
}

function play(
  context: Context,
  table: Table,
  calls: readonly number[],
  { players } = seat(context, table),
): unknown[] {
  const bingo = context.program.load("src/Bingo.ts").construct("Bingo", players);
  return showing(
    () => picture(table, calls),
    () => calls.map((number) => bingo.call("play", number)),
  );
}

function tidied(result: unknown): unknown {
  return typeof result === "string" ? result.trim().replace(/\s+/g, " ") : result;
}

/** The calls up to the first win, or all of them, with the winners that the student's own players report after each. */
function winnersAfter(
  context: Context,
  table: Table,
  calls: readonly number[],
  playsOn: boolean,
): [number, string[]][] {
  const { players } = seat(context, table);
  const turns: [number, string[]][] = [];
  // Wrong players may see the win later than the rules do, so the calls go on until they do.
  for (const number of [...calls, ...Object.values(table).flat(3)]) {
    for (const player of players) player.call("markNumber", number);
    turns.push([number, Object.keys(table).filter((_, at) => players[at].call("isWinner"))]);
    if (turns[turns.length - 1][1].length > 0 && (!playsOn || turns.length >= calls.length)) break;
  }
  return turns;
}

/** How play lists three winners, and whether it does so only a call later. */
function habits(context: Context): {
  listing: (typeof LISTINGS)[number];
  isLate: boolean;
  results: unknown[];
} {
  const [a, b] = dealCards(context);
  const table = { Zed: [a], Max: [b], Ada: [a], Kim: [a], Lou: [b] };
  const calls =
    attempt(() => winnersAfter(context, table, a[1], false))?.map(([number]) => number) ?? a[1];
  const results = play(context, table, [...calls, a[1][0]]);
  const [atWin, later] = results.slice(-2).map(tidied);
  const listing = LISTINGS.find(({ write }) => write(["Zed", "Ada", "Kim"]) === (atWin || later));
  return { listing: listing ?? LISTINGS[0], isLate: !atWin && Boolean(later), results };
}

interface Options {
  playsOn?: boolean;
  /** The one habit that this check charges for. */
  charges?: "timing" | "listing";
}

export function expectGame(
  context: Context,
  table: Table,
  calls: readonly number[],
  { playsOn = false, charges }: Options = {},
): void {
  context.program.restart();
  const { listing, isLate } = attempt(() => context.once(habits)) ?? {
    listing: LISTINGS[0],
    isLate: false,
  };
  const failureIn = (turns: [number, string[]][]): (() => never) | undefined => {
    const times = isLate && charges !== "timing" ? 2 : 1;
    const numbers = turns.map(([number]) => number);
    const results = play(
      context,
      table,
      numbers.flatMap((number) => new Array<number>(times).fill(number)),
    ).filter((_, at) => (at + 1) % times === 0);
    const wrong = turns.findIndex(
      ([, names], at) =>
        ![names.join(" "), charges === "listing" || listing.write(names)].includes(
          tidied(results[at]) as string,
        ),
    );
    if (wrong < 0) return undefined;
    const [[number, names], result] = [turns[wrong], results[wrong]];
    const ownMistake = tidied(result) === listing.write(names) ? listing.mistake : undefined;
    return () =>
      fail(
        `${picture(table, numbers.slice(0, wrong + 1))}\nplay(${number}): expected ${show(names.join(" "))}, got ${show(result)}`,
        {
          mistake: repeatsName(result, names) ? "names-repeated" : ownMistake,
        },
      );
  };

  const byRules = calls.map((number, at): [number, string[]] => [
    number,
    Object.keys(table).filter((name) =>
      table[name].some((card) => isWin(marksAfter(card, calls.slice(0, at + 1)))),
    ),
  ]);
  const failure = failureIn(byRules);
  const own = failure && attempt(() => winnersAfter(context, table, calls, playsOn));
  (own ? failureIn(own) : failure)?.();
}

function repeatsName(result: unknown, names: string[]): boolean {
  const found = String(result).match(new RegExp(names.toSorted().reverse().join("|"), "g")) ?? [];
  return names.length > 0 && new Set(found).size < found.length;
}

export function expectNoStraySpaces(context: Context): void {
  const { results } = context.once(habits);
  if (results.every((result) => typeof result !== "string" || !tidied(result)))
    block("this counts once play names a winner.", "names-the-winner");
  const wrong =
    results.slice(0, -1).find((result) => result !== tidied(result)) ??
    (results.at(-2) ? undefined : results.at(-1));
  if (wrong === tidied(wrong)) return;
  fail(
    `play: expected ${show(tidied(wrong))}, got ${show(wrong)}\nPut the names in an array, and join it with " ". Or call trim() on the result.`,
    {
      mistake: "trailing-space",
    },
  );
}

export function expectEveryoneMarked(context: Context): void {
  const [a, b] = dealCards(context);
  // The last call wins for the first player, and is on the other players' cards too.
  const sharing = b.with(3, b[3].with(1, a[2][4]));
  const [table, calls] = [{ Ada: [a], Bo: [sharing], Cy: [sharing] }, [b[1][1], ...a[2]]];
  const [expected, actual] = [true, false].map((directly) => {
    const seated = seat(context, table, true);
    if (directly) for (const card of seated.hands.flat()) card.callEach(marking(calls));
    else play(context, table, calls, seated);
    return seated.hands.flat().map((card) => seated.marksOn(card).join());
  });
  const wrong = Object.keys(table).find((_, at) => actual[at] !== expected[at]);
  if (!wrong) return;
  fail(`${picture(table, calls)}\nexpected these marks after play, but ${wrong}'s card differs`, {
    hint: "Does every player get to mark the number, even when an earlier player has just won?",
  });
}
