// Plays a game of several players, and judges what play returns after each call.
import {
  attempt,
  callInTurn,
  expectEqual,
  expectGames,
  given,
  passes,
  type Call,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { Dealer, describe, type Seat } from "./dealer.ts";
import { cardsForPlayers, newPlayer, spoilGames, standInPlayer, type Cards } from "./parts.ts";
import { hasWon } from "./rules.ts";

/** A call, and the winners after it. */
type Turn = [number: number, winners: string[]];

/** The one habit that a check charges for. It overlooks the others. */
type Charge = "timing" | "listing" | "spaces";

export interface Game {
  table: readonly Seat[];
  steps: readonly number[];
}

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

export function seat(context: Context, table: readonly Seat[], toRead = false): Seated {
  const makePlayer = context.probe(spoilGames) ? standInPlayer : newPlayer;
  const own = cardsForPlayers(context, toRead);
  const hands = table.map(({ cards }) => cards.map(own.make));
  const players = table.map(({ name, cards }, at) => makePlayer(context, name, hands[at], cards));
  return { ...own, players, hands };
}

export function newGame(context: Context, { players }: Seated): Handle {
  return context.program.load("src/Bingo.ts").construct("Bingo", players);
}

function tidied(result: unknown): unknown {
  return typeof result === "string" ? result.trim().replace(/\s+/g, " ") : result;
}

export function winnersAfter(table: readonly Seat[], calls: readonly number[]): string[] {
  return table.filter(({ cards }) => hasWon(cards, calls)).map(({ name }) => name);
}

function turnsByRules({ table, steps }: Game): Turn[] {
  return steps.map((call, at) => [call, winnersAfter(table, steps.slice(0, at + 1))]);
}

/** The student's own players may see a win sooner or later than the rules do. */
function turnsByPlayers(context: Context, { table, steps }: Game): Turn[] {
  const playsOn = winnersAfter(table, steps.slice(0, -1)).length > 0;
  context.program.restart();
  const { players } = seat(context, table);
  const turns: Turn[] = [];
  for (const number of [...steps, ...table.flatMap(({ cards }) => cards.flat(2))]) {
    const answers = players.map(
      (player) =>
        player.callEach([
          ["markNumber", [number]],
          ["isWinner", []],
        ])[1],
    );
    const names = table.filter((_, at) => answers[at]).map(({ name }) => name);
    const earlier = turns.at(-1)?.[1] ?? [];
    // play may rightly remember a winner, so a player who stops being one leaves nothing to judge.
    if (earlier.some((name) => !names.includes(name))) break;
    turns.push([number, names]);
    if (playsOn ? earlier.length > 0 && turns.length >= steps.length : names.length > 0) break;
  }
  return turns;
}

/** How play lists three winners, and whether it does so only a call later. */
export function habits(
  context: Context,
): (typeof LISTINGS)[number] & { isLate: boolean; namesAny: boolean } {
  const dealer = new Dealer(context);
  const table = ["Zed", "Max", "Ada", "Lou", "Kim"].map((name, at) => ({
    name,
    cards: [dealer.cards[at % 2]],
  }));
  const planned = { table, steps: dealer.winOn(dealer.cards[0]) };
  const turns = attempt(() => turnsByPlayers(context, planned)) ?? turnsByRules(planned);
  context.program.restart();
  const game = newGame(context, seat(context, table));
  const [atWin, later] = [...turns, turns[0]]
    .map(([call]) => tidied(game.call("play", call)))
    .slice(-2);
  const listing = LISTINGS.find(({ write }) => write(["Zed", "Ada", "Kim"]) === (atWin || later));
  return { ...(listing ?? LISTINGS[0]), isLate: !atWin, namesAny: Boolean(atWin || later) };
}

/** Calls each turn's number, and compares what play returns with its winners. */
export function expectTurns(context: Context, game: Handle, turns: Turn[], charge?: Charge): void {
  const times = context.once(habits).isLate && charge !== "timing" ? 2 : 1;
  const calls = turns.flatMap(([number]) => new Array<Call>(times).fill(["play", [number]]));
  const results = callInTurn(game, calls);
  for (const [at, turn] of turns.entries())
    expectListed(context, results[(at + 1) * times - 1], turn, charge);
}

function expectListed(
  context: Context,
  result: unknown,
  [number, names]: Turn,
  charge?: Charge,
): void {
  const { write, mistake } = context.once(habits);
  const [what, text] = [`play(${number})`, tidied(result)];
  if (charge === "spaces") expectEqual(what, result, text, "trailing-space");
  else if (text === names.join(" ") || (text === write(names) && charge !== "listing")) return;
  else
    expectEqual(
      what,
      result,
      names.join(" "),
      text === write(names) ? mistake : diagnoseRepeat(result, names),
    );
}

function diagnoseRepeat(result: unknown, names: string[]): string | undefined {
  const found = String(result).match(new RegExp(names.toSorted().reverse().join("|"), "g")) ?? [];
  return names.length > 0 && new Set(found).size < found.length ? "names-repeated" : undefined;
}

/** play must follow the rules, or else what the student's own players say. */
export function expectWinners(context: Context, games: Game[], charge?: Charge): void {
  context.once(habits);
  expectGames(context, games, (planned) => {
    const byRules = turnsByRules(planned);
    const followsRules = passes(() =>
      expectTurns(context, newGame(context, seat(context, planned.table)), byRules, charge),
    );
    if (followsRules) return;

    // One turn at a time, so that a failure shows the game as it then stood.
    const turns = attempt(() => turnsByPlayers(context, planned)) ?? byRules;
    context.program.restart();
    const [seated, calls] = [seat(context, planned.table), new Array<number>()];
    given(() => describe(planned.table, calls));
    const game = newGame(context, seated);
    for (const turn of turns) {
      calls.push(turn[0]);
      expectTurns(context, game, [turn], charge);
    }
  });
}
