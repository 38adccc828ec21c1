import { cellsIn, findCard, transposed, type Card } from "@bingo-kit/core";
import type { Context } from "@bingo-kit/grader/checks";
import { markPrintedAsX } from "../program.ts";

export function hintForRows(lines: string[], card: Card): string | undefined {
  return findCard(lines, transposed(card), []) ? "card-transposed" : undefined;
}

/** A header that is out of place, or has a letter on each line, is not missing. */
export function hintForHeader(lines: string[], header: RegExp): string | undefined {
  const output = lines.join(" ");
  return cellsIn(output).length > 0 && !header.test(output) ? "no-header" : undefined;
}

export function hintForZeros(context: Context): string {
  const mark = markPrintedAsX(context);
  return typeof mark === "number" && mark !== 0 ? "wrong-mark" : "zero-for-x";
}
