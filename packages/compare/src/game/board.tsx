import { CENTRE, COLUMN_LETTERS, type Card, type Cell, type Marks } from "@bingo-kit/core";
import type { VNode } from "preact";

/** What stands out: the ball just called, and the cells that have won. */
export interface Spotlight {
  card: Card;
  ball?: number;
  winning: Cell[];
}

export function classOf({ card, ball, winning }: Spotlight, [row, column]: Cell): string {
  const isWinning = winning.some((cell) => cell[0] === row && cell[1] === column);
  return `${isWinning ? "winning" : ""} ${card[row][column] === ball ? "latest" : ""}`;
}

export function Board({
  spotlight,
  marks,
  freeCentre = false,
  hidesMarked = false,
}: {
  spotlight: Spotlight;
  marks: Marks;
  freeCentre?: boolean;
  /** Shows X in the place of a marked number. */
  hidesMarked?: boolean;
}): VNode {
  return (
    <table class="board">
      <tr>
        {COLUMN_LETTERS.map((letter) => (
          <th>{letter}</th>
        ))}
      </tr>
      {spotlight.card.map((numbers, row) => (
        <tr>
          {numbers.map((number, column) => {
            const isFree = freeCentre && row === CENTRE && column === CENTRE;
            const face = hidesMarked && marks[row][column] ? "X" : number;
            const text = isFree ? "FREE" : face;
            return (
              <td class={classOf(spotlight, [row, column])}>
                {marks[row][column] ? (
                  <mark class={isFree ? "free" : undefined} aria-label={`${text}, marked`}>
                    {text}
                  </mark>
                ) : (
                  text
                )}
              </td>
            );
          })}
        </tr>
      ))}
    </table>
  );
}
