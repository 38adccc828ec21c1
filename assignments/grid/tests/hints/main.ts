import { cellsIn, printedLines } from "@bingo-kit/core";
import type { Run } from "../main-runs.ts";
import { KINDS } from "../rules.ts";

export function hintForKind(runs: Run[], kindNamedIn: (run: Run) => string): string | undefined {
  const calls = (kind: string, word: string): boolean =>
    runs.some((run) => run.kinds.join() === kind && kindNamedIn(run) === word);
  const words = KINDS.map(({ word }) => word);
  const isSwapped = words.some((a) => words.some((b) => a !== b && calls(a, b) && calls(b, a)));
  return isSwapped ? "kinds-swapped" : undefined;
}

/** The count is missing, and not just wrong, only if main prints no number beside picks and rows. */
export function hintForCount(runs: Run[]): string | undefined {
  return runs.some(printsOtherNumber) ? undefined : "no-pick-count";
}

function printsOtherNumber({ lines, gameOutput }: Run): boolean {
  const ofGame = new Set(printedLines(gameOutput));
  const others = lines.filter((line) => !ofGame.has(line));
  return others.some((line) => /\d/.test(line) && !isRow(line));
}

function isRow(line: string): boolean {
  return cellsIn(line).length === 5;
}
