import type { VNode } from "preact";
import type { Move } from "../results.ts";

/** A student's history: who did what, and what became of the total, the latest first. */
export function Moves({ moves }: { moves: Move[] }): VNode | null {
  if (moves.length === 0) return null;
  return (
    <details>
      <summary>History ({moves.length})</summary>
      <ul>
        {moves.toReversed().map(({ at, from, to, causes }) => (
          <li>
            <strong>{from === to ? `Still ${to}` : `${from} -> ${to}`}</strong>{" "}
            <span class="quiet">{new Date(at).toLocaleString()}</span>
            {causes.map((cause) => (
              <div>{cause}</div>
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
