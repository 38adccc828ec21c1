import type { VNode } from "preact";
import { findUnsent } from "./comments.ts";
import { current, draft, open, order, ORDERS, rows, sortBy } from "./state.ts";

function keepInView(element: HTMLElement | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

export function Queue(): VNode {
  return (
    <nav aria-label="Students" inert={draft.value !== undefined}>
      <select
        aria-label="Order"
        value={order.value}
        onChange={({ currentTarget }) => {
          sortBy(currentTarget.value as keyof typeof ORDERS);
          open(rows.value.at(0));
          // The keys are for marking again.
          currentTarget.blur();
        }}
      >
        {Object.keys(ORDERS).map((name) => (
          <option>{name}</option>
        ))}
      </select>
      {rows.value.map((row) => (
        <button
          key={row.id}
          aria-current={row === current.value}
          // Tab passes over a queue of hundreds. The arrow keys go through it.
          tabIndex={row === current.value ? 0 : -1}
          ref={row === current.value ? keepInView : undefined}
          onClick={() => open(row)}
        >
          <span>{row.name}</span> <span>{row.total ?? "pending"}</span>
          <span class="quiet">
            {[
              `${row.isMarked ? "✓ " : ""}${row.markers.join(", ")}`,
              findUnsent(row.id) && "✎ unsent comment",
              row.needsPerson && "⚠ needs a person",
              row.notBegun && "not begun",
              row.costOfError > 0 && `an error cost ${row.costOfError}`,
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </button>
      ))}
    </nav>
  );
}
