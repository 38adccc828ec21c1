// The rules of this assignment's game. Every check takes them from here.
import {
  cellsOf,
  describeLine,
  LINES,
  numbersForColumn,
  randomCard,
  range,
  RULES,
  seededRandom,
  type Card,
  type Cell,
  type LineKind,
} from "@bingo-kit/core";

/** Each column has a fifth of the balls. */
export const HIGHEST_BALL = 75;
export const BALLS = range(1, HIGHEST_BALL);
export const DRAWS = 25;
const CARD_RULES = { ...RULES["75-ball"], balls: HIGHEST_BALL };
export const COLUMNS = range(0, 4).map((column) => numbersForColumn(CARD_RULES, column));

export type Pattern = readonly Cell[];

export interface Kind {
  /** By what a message calls them. */
  patterns: Record<string, Pattern>;
  id: string;
  points: number;
  where: string;
}

function linesOf(kind: LineKind): Kind["patterns"] {
  const lines = LINES.filter((line) => line.kind === kind);
  return Object.fromEntries(lines.map((line) => [describeLine(line), cellsOf(line)]));
}

/** Each kind of win. Task 2 has a check for each, with its id, its points and the end of its title. */
// prettier-ignore
export const KINDS: Kind[] = [
  { patterns: linesOf("row"), id: "wins-on-any-row", points: 5, where: "each row" },
  { patterns: linesOf("column"), id: "wins-on-any-column", points: 5, where: "each column" },
  { patterns: linesOf("diagonal"), id: "wins-on-either-diagonal", points: 4, where: "each diagonal" },
];

export const WINS = KINDS.flatMap(({ patterns }) => Object.values(patterns));

export function isWin(card: Card): boolean {
  return WINS.some((cells) => cells.every(([row, column]) => card[row][column] === 0));
}

/** Gives a new unmarked card at each call. */
export function cardSource(seed: number): () => Card {
  const random = seededRandom(seed);
  return () => randomCard(CARD_RULES, random);
}

export const SAMPLE = cardSource(0)();

/** How a marked field may be printed. */
export const PRINTED_MARKS = [0, "X"] as const;

/** What the handout demands of printed output, in its own words. A failure quotes them. */
export const PRINTING = {
  card: "Each row is on a line of its own, with its five fields in B I N G O order and something between them. A mark is 0 or X. The line holds no other number, except that it may begin with the row's number.",
  result:
    "The result comes after the card: BINGO for a win, and No BINGO for a loss. Only its letters are read, in any case. A line that is printed for winning and losing cards alike is not a result.",
  total: "The total is printed in digits, somewhere after the last game's card.",
};
