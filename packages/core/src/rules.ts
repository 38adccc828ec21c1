import { range } from "./random.ts";

export const SIZE = 5;
export const CENTRE = 2;
export const COLUMN_LETTERS = ["B", "I", "N", "G", "O"];

export type LineKind = "row" | "column" | "diagonal";

export interface Rules {
  readonly balls: number;
  /** The kinds of line that win. */
  readonly lines: readonly LineKind[];
  readonly freeCentre: boolean;
  /** Each column has its own fifth of the balls, and no number repeats on a card. */
  readonly columnRanges: boolean;
}

const ANY_LINE = ["row", "column", "diagonal"] as const;

export const RULES = {
  "75-ball": { balls: 75, lines: ANY_LINE, freeCentre: false, columnRanges: true },
  "75-ball-free": { balls: 75, lines: ANY_LINE, freeCentre: true, columnRanges: true },
  "90-ball-rows": { balls: 90, lines: ["row"], freeCentre: false, columnRanges: false },
} satisfies Record<string, Rules>;

export type RulesName = keyof typeof RULES;

/** A card or a call that the rules do not allow. */
export class BingoError extends Error {}

export function numbersForColumn(rules: Rules, column: number): number[] {
  if (!rules.columnRanges) return range(1, rules.balls);
  const perColumn = rules.balls / SIZE;
  return range(column * perColumn + 1, (column + 1) * perColumn);
}
