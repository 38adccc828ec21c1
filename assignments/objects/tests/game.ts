import {
  attempt,
  block,
  expectEqual,
  fail,
  given,
  passes,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { marking } from "./card.ts";
import { cardsForPlayers, newPlayer, spoilGames, standInPlayer, type Cards } from "./parts.ts";
import { dealCards, describe, isWin, marksAfter, type Table } from "./rules.ts";

/** A call, and the winners after it. */
type Turn = [number: number, winners: string[]];

/** The one habit that a check charges for. It overlooks the others. */
type Charge = "timing" | "listing" | "spaces";

interface Seated extends Cards {
  players: Handle[];
  hands: Handle[][];
}

/** The right way to list winners, and then wrong ones. */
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

function seat(context: Context, table: Table, toRead = false): Seated {
  const cards = cardsForPlayers(context, toRead);
  const makePlayer = context.once(spoilGames) ? standInPlayer : newPlayer;
  const hands = Object.values(table).map((hand) => hand.map(cards.make));
  const players = Object.keys(table).map((name, at) =>
    makePlayer(context, name, hands[at], table[name]),
  );
  return { ...cards, players, hands };
}

function newGame(context: Context, { players }: Seated): Handle {
  return context.program.load("src/Bingo.ts").construct("Bingo", players);
}

function tidied(result: unknown): unknown {
  return typeof result === "string" ? result.trim().replace(/\s+/g, " ") : result;
}

function turnsByRules(table: Table, calls: readonly number[]): Turn[] {
  const wins = (name: string, count: number): boolean =>
    table[name].some((card) => isWin(marksAfter(card, calls.slice(0, count))));
  return calls.map((call, at) => [call, Object.keys(table).filter((name) => wins(name, at + 1))]);
}

/** The student's own players may see a win sooner or later than the rules do. */
function turnsByPlayers(context: Context, table: Table, calls: readonly number[]): Turn[] {
  const playsOn = turnsByRules(table, calls)
    .slice(0, -1)
    .some(([, names]) => names.length > 0);
  const { players } = seat(context, table);
  const turns: Turn[] = [];
  for (const number of [...calls, ...Object.values(table).flat(3)]) {
    for (const player of players) player.call("markNumber", number);
    const names = Object.keys(table).filter((_, at) => players[at].call("isWinner"));
    const wins = turns.filter(([, earlier]) => earlier.length > 0).length;
    turns.push([number, names]);
    if (playsOn ? wins > 0 && turns.length >= calls.length : names.length > 0) break;
  }
  return turns;
}

/** How play lists three winners, and whether it does so only a call later. */
function habits(
  context: Context,
): (typeof LISTINGS)[number] & { isLate: boolean; namesAny: boolean } {
  const [a, b] = dealCards(context);
  const table = { Zed: [a], Max: [b], Ada: [a], Kim: [a], Lou: [b] };
  const turns = attempt(() => turnsByPlayers(context, table, a[1])) ?? turnsByRules(table, a[1]);
  const game = newGame(context, seat(context, table));
  const [atWin, later] = [...turns, turns[0]]
    .map(([call]) => tidied(game.call("play", call)))
    .slice(-2);
  const listing = LISTINGS.find(({ write }) => write(["Zed", "Ada", "Kim"]) === (atWin || later));
  return { ...(listing ?? LISTINGS[0]), isLate: !atWin, namesAny: Boolean(atWin || later) };
}

function expectTurns(context: Context, table: Table, turns: Turn[], charge?: Charge): void {
  context.program.restart();
  const { write, mistake, isLate } = context.once(habits);
  const calls: number[] = [];
  const seated = seat(context, table);
  given(() => describe(table, calls));
  const game = newGame(context, seated);
  for (const [number, names] of turns) {
    calls.push(number);
    if (isLate && charge !== "timing") game.call("play", number);
    const result = game.call("play", number);
    const [what, text] = [`play(${number})`, tidied(result)];
    if (charge === "spaces") expectEqual(what, result, text, "trailing-space");
    else if (text === names.join(" ") || (text === write(names) && charge !== "listing")) continue;
    else if (text === write(names)) expectEqual(what, result, names.join(" "), mistake);
    else expectEqual(what, result, names.join(" "), diagnoseRepeat(result, names));
  }
}

function diagnoseRepeat(result: unknown, names: string[]): string | undefined {
  const found = String(result).match(new RegExp(names.toSorted().reverse().join("|"), "g")) ?? [];
  return names.length > 0 && new Set(found).size < found.length ? "names-repeated" : undefined;
}

/** play must follow the rules, or else what the student's own players say. */
export function expectGame(
  context: Context,
  table: Table,
  calls: readonly number[],
  charge?: Charge,
): void {
  const byRules = turnsByRules(table, calls);
  if (passes(() => expectTurns(context, table, byRules, charge))) return;
  expectTurns(
    context,
    table,
    attempt(() => turnsByPlayers(context, table, calls)) ?? byRules,
    charge,
  );
}

export function expectNoStraySpaces(context: Context): void {
  const [a, b] = dealCards(context);
  if (!context.once(habits).namesAny)
    block("this counts once play names a winner.", "names-the-winner");
  // The whole card is called, so that there are winners even if some rows are missed.
  expectGame(context, { Ada: [a], Bo: [b], Cy: [a], Di: [b] }, a.flat(), "spaces");
}

export function expectEveryoneMarked(context: Context): void {
  const [a, b] = dealCards(context);
  // The last call wins for the first player, and is on the other players' cards too.
  const sharing = b.with(3, b[3].with(1, a[2][4]));
  const [table, calls] = [{ Ada: [a], Bo: [sharing], Cy: [sharing] }, [b[1][1], ...a[2]]];
  const [expected, actual] = [true, false].map((directly) => {
    const seated = seat(context, table, true);
    given(() => describe(table, calls));
    const game = newGame(context, seated);
    if (directly) for (const card of seated.hands.flat()) card.callEach(marking(calls));
    else for (const number of calls) game.call("play", number);
    return seated.hands.flat().map((card) => seated.marksOn(card).join());
  });
  const wrong = Object.keys(table).find((_, at) => actual[at] !== expected[at]);
  const hint = "Does every player get to mark the number, even when an earlier one has just won?";
  if (wrong) fail(`expected these marks after play, but ${wrong}'s card has others`, { hint });
}
