export { parseCalls } from "./calls.ts";
export { drawCard, randomCard, type Card, type Marks } from "./card.ts";
export { parseCard } from "./card-file.ts";
export type { Design, Entry, Game, Win } from "./design.ts";
export { cellsOf, describeLine, LINES, linesOfKind, type Cell, type Line } from "./lines.ts";
export { exactOdds } from "./odds.ts";
export { playToFirstWin, type Outcome } from "./play.ts";
export { range, seededRandom, shuffled, type Random } from "./random.ts";
export {
  BingoError,
  CENTRE,
  COLUMN_LETTERS,
  numbersForColumn,
  RULES,
  SIZE,
  type LineKind,
  type Rules,
  type RulesName,
} from "./rules.ts";
export {
  ALL_CELLS,
  countsOfASearch,
  covers,
  CROWDED_MISSES,
  linesOfZeros,
  markings,
  NEAR_MISSES,
  without,
  withZeros,
} from "./patterns.ts";
export { cellsIn, findAnyCard, findCard, transposed } from "./printed/cards.ts";
export { holdsInOrder, printedLines, quoteOutput, wordingOf } from "./printed/lines.ts";
