// The rules of this assignment's game. Every check takes them from here.
import {
  linesOfKind,
  numbersForColumn,
  randomCard,
  range,
  RULES,
  seededRandom,
  type Card,
  type Cell,
} from "@bingo-kit/core";

export interface Kind {
  code: number;
  word: string;
  patterns: Cell[][];
  id: string;
  points: number;
  where: string;
}

/** Each column has a fifth of the balls. */
export const HIGHEST_BALL = 75;
export const BALLS = range(1, HIGHEST_BALL);
const CARD_RULES = { ...RULES["75-ball"], balls: HIGHEST_BALL };
export const COLUMNS = range(0, 4).map((column) => numbersForColumn(CARD_RULES, column));

export const NO_WIN = 0;
/**
 * Each kind of win: the code that checkForWin returns, the word that main prints, and its cells. Task 3
 * has a check for each, with its id, its points and the end of its title.
 */
// prettier-ignore
export const KINDS: Kind[] = [
  { code: 1, word: "horizontal", patterns: linesOfKind("row"), id: "wins-on-any-row", points: 5, where: "in each row" },
  { code: 2, word: "vertical", patterns: linesOfKind("column"), id: "wins-on-any-column", points: 5, where: "in each column" },
  { code: 3, word: "diagonal", patterns: linesOfKind("diagonal"), id: "wins-on-either-diagonal", points: 5, where: "on each diagonal" },
];

export const PATTERNS = KINDS.flatMap(({ patterns }) => patterns);

/** The card in the starter's bingo.in. */
export const SAMPLE: Card = [
  [12, 28, 31, 49, 66],
  [3, 26, 45, 53, 75],
  [10, 17, 33, 59, 67],
  [7, 19, 42, 55, 74],
  [2, 23, 37, 46, 70],
];

/** The code of each kind of win that the card has. */
export function winsOn(card: Card): number[] {
  const won = KINDS.filter(({ patterns }) =>
    patterns.some((cells) => cells.every(([row, column]) => card[row][column] === 0)),
  );
  return won.map(({ code }) => code);
}

export function markedBy(card: Card, picks: readonly number[]): Card {
  return card.map((row) => row.map((number) => (picks.includes(number) ? 0 : number)));
}

/** Gives a new unmarked card at each call. */
export function cardSource(seed: number): () => Card {
  const random = seededRandom(seed);
  return () => randomCard(CARD_RULES, random);
}
