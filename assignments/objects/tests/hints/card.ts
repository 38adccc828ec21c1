// Names the mistake behind a failed check of task 1. Nothing here changes a score.
import type { Context } from "@bingo-kit/grader/checks";
import { marksShown } from "../card.ts";
import { Dealer } from "../dealer.ts";

export function diagnoseMarks(context: Context): string | undefined {
  const [numbers] = new Dealer(context).plainCards;
  const marksWholeColumn = (number: number, column: number): boolean =>
    marksShown(context, numbers, [number]).every((mark, cell) => mark === (cell % 5 === column));
  // Four rows are proof enough, and a loop that also stops short would miss the fifth.
  return numbers.slice(0, 4).every((row) => row.every(marksWholeColumn))
    ? "shared-rows"
    : undefined;
}
