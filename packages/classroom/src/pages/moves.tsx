import type { VNode } from "preact";
import type { Move } from "../results.ts";

/** A student's history: each time that the total moved, the latest first. */
export function Moves({ moves }: { moves: Move[] }): VNode | null {
  if (moves.length === 0) return null;
  return (
    <details>
      <summary>History of the total ({moves.length})</summary>
      <ul>
        {moves.toReversed().map(({ at, by, move }) => (
          <li>
            {move}{" "}
            <span class="quiet">
              {new Date(at).toLocaleString()}
              {by && `, at ${by}'s desk`}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
