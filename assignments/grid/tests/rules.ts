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

/** The count of picks needs one of these on its line, alone or as part of a longer word. */
// prettier-ignore
export const COUNT_WORDS = [
  "pick", "call", "draw", "drew", "ball", "turn", "number", "round",
  "move", "tries", "goes", "attempt", "count", "total", "step",
];

/** How printed output is read, in the handout's own words. A failure quotes its rule. */
export const OUTPUT_RULES = {
  header:
    "Above the rows, one line has the letters B I N G O, with spaces or borders between them.",
  rows: "Each row has a line of its own, with its five cells in order and no other number, except that a row number may come first.",
  marks: "A marked cell is shown as X, x or XX.",
  picks: "The picks appear in the output in the order drawn. Anything may stand between them.",
  winningCard: "The winning card comes after the picks, as printCard prints it.",
  kind: "The last kind of win that the output names must be one that the card has. Lines whose words are the same in every game are not read.",
  count: `The number of picks is written in digits, on a line that contains one of these: ${COUNT_WORDS.join(", ")}. It may also stand alone under such a line. Numbering the picks is not enough.`,
};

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

export function hasWon(card: Card, picks: readonly number[]): boolean {
  return winsOn(markedBy(card, picks)).length > 0;
}

export function markedBy(card: Card, picks: readonly number[]): Card {
  return card.map((row) => row.map((number) => (picks.includes(number) ? 0 : number)));
}

/** Gives a new unmarked card at each call. */
export function cardSource(seed: number): () => Card {
  const random = seededRandom(seed);
  return () => randomCard(CARD_RULES, random);
}

/** The text of a file that holds the card. */
export function asFile(card: Card, lineEnd = "\n"): string {
  return card.flat().join(lineEnd) + lineEnd;
}
