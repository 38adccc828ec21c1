import { range } from "./random.ts";
import { SIZE, type LineKind } from "./rules.ts";

/** Indexes start at 0. Diagonal 0 runs from the top left, and diagonal 1 from the top right. */
export interface Line {
  readonly kind: LineKind;
  readonly index: number;
}

export type Cell = readonly [row: number, column: number];

const INDEXES = range(0, SIZE - 1);

/** For odds and checks. No design uses this list: finding lines is each design's own job. */
export const LINES: readonly Line[] = [
  ...INDEXES.map((index): Line => ({ kind: "row", index })),
  ...INDEXES.map((index): Line => ({ kind: "column", index })),
  { kind: "diagonal", index: 0 },
  { kind: "diagonal", index: 1 },
];

export function cellsOf({ kind, index }: Line): Cell[] {
  return INDEXES.map((step) => {
    if (kind === "row") return [index, step];
    if (kind === "column") return [step, index];
    return [step, index === 0 ? step : SIZE - 1 - step];
  });
}

export function linesOfKind(kind: LineKind): Cell[][] {
  return LINES.filter((line) => line.kind === kind).map(cellsOf);
}

export function describeLine({ kind, index }: Line): string {
  if (kind === "diagonal") return `diagonal from the top ${index === 0 ? "left" : "right"}`;
  return `${["first", "second", "third", "fourth", "fifth"][index]} ${kind}`;
}
