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
import {
  ALL_SEVENS,
  dealCards,
  describeCalls,
  hasFullRow,
  marking,
  newCard,
  newPlayer,
  ownMarks,
  picture,
} from "./objects.ts";

interface Story {
  /** Each player's cards, by name. */
  players: Record<string, Card[]>;
  calls: readonly number[];
  /** Without this, the story ends at the first win. */
  playsOn?: boolean;
}

interface Table {
  players: Handle[];
  cards: Handle[];
}

function seatPlayers(context: Context, story: Story): Table {
  context.program.restart();
  const hands = Object.values(story.players).map((cards) =>
    cards.map((numbers) => newCard(context, numbers)),
  );
  const players = Object.keys(story.players).map((name, index) =>
    newPlayer(context, name, hands[index]),
  );
  return { players, cards: hands.flat() };
}

function playAll(context: Context, { players }: Table, calls: readonly number[]): unknown[] {
  const bingo = context.program.load("src/Bingo.ts").construct("Bingo", players);
  return calls.map((number) => bingo.call("play", number));
}

/** The players' cards side by side. */
function describe({ players }: Story, calls: readonly number[]): string {
  const columns = Object.entries(players).flatMap(([name, cards]) =>
    cards.map((card) => [name, ...picture(card, calls).split("\n")]),
  );
  const lines = columns[0].map((_, line) =>
    columns
      .map((column) => column[line].padEnd(22))
      .join("")
      .trimEnd(),
  );
  return [...lines, describeCalls(calls)].join("\n");
}

/** The winners after each call, by the rules. */
function trueWinners({ players, calls }: Story): string[][] {
  return calls.map((_, index) =>
    Object.keys(players).filter((name) =>
      players[name].some((card) => hasFullRow(card, calls.slice(0, index + 1))),
    ),
  );
}

/** The winners after each call, by what the student's own players say. */
function ownWinners(context: Context, story: Story): string[][] {
  const { players } = seatPlayers(context, story);
  return story.calls.map((number) => {
    for (const player of players) player.call("markNumber", number);
    return players
      .filter((player) => player.call("isWinner"))
      .map((player) => String(player.call("getName")));
  });
}

function findDifference(
  context: Context,
  story: Story,
  winners: string[][],
): (() => never) | undefined {
  const firstWin = winners.findIndex((names) => names.length > 0);
  const calls = story.playsOn ? story.calls : story.calls.slice(0, firstWin + 1);
  const actual = showing(
    () => describe(story, calls),
    () => playAll(context, seatPlayers(context, story), calls),
  );
  const wrong = actual.findIndex((result, index) => result !== winners[index].join(" "));
  if (wrong < 0) return undefined;

  const problem = `play(${calls[wrong]}): expected ${show(winners[wrong].join(" "))}, got ${show(actual[wrong])}`;
  return () =>
    fail(`${describe(story, calls.slice(0, wrong + 1))}\n${problem}`, {
      mistake: diagnose(actual[wrong], winners[wrong]),
    });
}

export function expectGame(context: Context, story: Story): void {
  const truth = trueWinners(story);
  const failByTheRules = findDifference(context, story, truth);
  if (!failByTheRules) return;

  // The student's players may see the win later than the rules do, so the calls go on until they do.
  const longer = { ...story, calls: [...story.calls, ...Object.values(story.players).flat(3)] };
  const own = attempt(() => ownWinners(context, longer));
  if (!own || own.slice(0, truth.length).join(";") === truth.join(";")) return failByTheRules();
  const neverWin = own.every((names) => names.join("") === "");
  const easiest = { players: { Ada: [ALL_SEVENS] }, calls: [7] };
  if (own[0].length > 0 || (neverWin && findDifference(context, easiest, [["Ada"]]))) {
    block(
      "Fix tasks 1 and 2 first: a game needs players who start without a win, and can get one.",
    );
  }
  findDifference(context, longer, own)?.();
}

function diagnose(result: unknown, winners: string[]): string | undefined {
  if (typeof result !== "string") return undefined;
  const text = result.trim();
  const names = text.split(" ");
  if (text === winners.join(" ")) return "trailing-space";
  if (winners.length > 1 && text === winners.join("")) return "no-separator";
  // A later name that is part of the first may have been taken for a repeat, which is another slip.
  if (winners.length > 1 && text === winners[0] && !text.includes(winners[1]))
    return "first-winner-only";

  const isRepeated =
    names.length > winners.length &&
    [...new Set(names)].sort().join() === winners.toSorted().join();
  return isRepeated || (winners.length === 1 && text === winners[0].repeat(2))
    ? "names-repeated"
    : undefined;
}

export function expectEveryoneMarked(context: Context): void {
  const [a, b] = dealCards(context);
  // The last call wins for the first player, and is on the other players' cards too.
  const sharing = b.with(3, b[3].with(1, a[2][4]));
  const story = { players: { Ada: [a], Bo: [sharing], Cy: [sharing] }, calls: [b[1][1], ...a[2]] };
  const marksOn = ({ cards }: Table): string[] => cards.map((card) => ownMarks(card).join());

  const played = seatPlayers(context, story);
  const before = marksOn(played);
  showing(
    () => describe(story, story.calls),
    () => playAll(context, played, story.calls),
  );
  const actual = marksOn(played);
  const byTheRules = [a, sharing, sharing].map((card) =>
    card
      .flat()
      .map((number) => story.calls.includes(number))
      .join(),
  );
  if (actual.join() === byTheRules.join()) return;

  const byHand = seatPlayers(context, story);
  for (const player of byHand.players) player.callEach(marking(story.calls));
  const expected = marksOn(byHand);
  if (expected.join() === before.join())
    block("Fix tasks 1 and 2 first: a game needs players who mark their cards.");
  const wrong = expected.findIndex((marks, index) => marks !== actual[index]);
  if (wrong < 0) return;
  fail(
    `${describe(story, story.calls)}\nexpected these marks after play, but ${Object.keys(story.players)[wrong]}'s card differs`,
    {
      hint: "Does every player get to mark the number, even when an earlier player has just won?",
    },
  );
}
