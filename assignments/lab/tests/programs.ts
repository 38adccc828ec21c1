// The three programs, and the ways to ask each whether a card has won.
import { range, withZeros, type Cell } from "@bingo-kit/core";
import type { Check, Context } from "@bingo-kit/grader/checks";
import fieldsChecks from "../../fields/tests/public.ts";
import { testCard } from "../../fields/tests/card.ts";
import { WINS } from "../../fields/tests/rules.ts";
import { bingo, ownMark, withMark } from "../../grid/tests/program.ts";
import gridChecks from "../../grid/tests/public.ts";
import { NO_WIN, PATTERNS, SAMPLE } from "../../grid/tests/rules.ts";
import { marking, newCard } from "../../objects/tests/card-reader.ts";
import { newPlayer } from "../../objects/tests/parts.ts";
import objectsChecks from "../../objects/tests/public.ts";
import { WINNING_PATTERNS } from "../../objects/tests/rules.ts";

export interface Position {
  marks: readonly Cell[];
  /** The marks on each of the player's other cards, where there are any. */
  others?: readonly Cell[];
}

export interface Way {
  asked: string;
  wins: (context: Context, position: Position) => boolean;
}

export interface Program {
  id: string;
  /** What wins by its own assignment. */
  patterns: readonly (readonly Cell[])[];
  ways: Way[];
  checks: Check[];
}

/** Three cards that share no number. */
const HAND = range(0, 2).map((card) =>
  range(0, 4).map((row) => range(1, 5).map((column) => card * 25 + row * 5 + column)),
);

function seatedAt(seat: number): Record<"isWinner" | "play", Way> {
  const where = `when it is card ${seat + 1} of Ada's 3`;
  const numbersOf = ({ marks, others = [] }: Position): number[][] =>
    HAND.map((card, at) =>
      (at === seat ? marks : others).map(([row, column]) => card[row][column]),
    );
  const isWinner: Way["wins"] = (context, position) => {
    const cards = HAND.map((numbers) => newCard(context, numbers));
    const player = newPlayer(context, "Ada", cards);
    numbersOf(position).forEach((numbers, at) => cards[at].callEach(marking(numbers)));
    return Boolean(player.call("isWinner"));
  };
  const play: Way["wins"] = (context, position) => {
    const player = newPlayer(
      context,
      "Ada",
      HAND.map((numbers) => newCard(context, numbers)),
    );
    const game = context.program.load("src/Bingo.ts").construct("Bingo", [player]);
    const results = game.callEach(
      numbersOf(position)
        .flat()
        .map((number) => ["play", [number]]),
    );
    return results.some((result) => String(result).includes("Ada"));
  };
  return {
    isWinner: { asked: `isWinner, ${where},`, wins: isWinner },
    play: { asked: `play, ${where},`, wins: play },
  };
}

export const PROGRAMS: Program[] = [
  {
    id: "grid",
    patterns: PATTERNS,
    // The student chooses what main says of the new kind of win.
    checks: gridChecks.filter(({ id }) => id !== "shows-kind-of-win"),
    ways: [
      {
        asked: "checkForWin",
        wins(context, { marks }) {
          const card = withMark(withZeros(SAMPLE, marks), ownMark(context));
          const kind = bingo(context).call("checkForWin", card);
          return typeof kind === "number" && kind !== NO_WIN;
        },
      },
    ],
  },
  {
    id: "fields",
    patterns: WINS,
    checks: fieldsChecks,
    ways: [
      {
        asked: "gotBingo",
        wins: (context, { marks }) =>
          Boolean(testCard(context).fill(withZeros(SAMPLE, marks)).call("gotBingo")),
      },
    ],
  },
  {
    id: "objects",
    patterns: WINNING_PATTERNS,
    // That one says that the corners do not win.
    checks: objectsChecks.filter(({ id }) => id !== "wins-only-on-rows"),
    ways: [seatedAt(0).isWinner, seatedAt(0).play, seatedAt(1).isWinner, seatedAt(2).play],
  },
];
