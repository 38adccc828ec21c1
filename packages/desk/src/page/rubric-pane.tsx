import type { RubricItem } from "@bingo-kit/classroom/marking";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ClassView, StudentView } from "../views.ts";
import { toggleItem } from "./actions.ts";
import { ItemDialog } from "./item-dialog.tsx";
import { ownMarks } from "./state.ts";

const ITEMS_WITH_KEYS = 9;

export function RubricPane({
  view,
  all: { rubric, manual, marker, maxTotal },
}: {
  view: StudentView;
  all: ClassView;
}): VNode {
  const editing = useSignal<{ item: RubricItem; replaces?: RubricItem }>();
  const parts = [
    ...manual.map(({ id, maxPoints }) => ({ id, title: `${id}, from ${maxPoints} points` })),
    { id: undefined, title: "The whole hand-in" },
  ];
  const othersWith = ({ id }: RubricItem): string =>
    view.entries
      .filter((entry) => entry.marker !== marker && entry.items.includes(id))
      .map((entry) => entry.marker)
      .join(", ");
  const lost = ownMarks.value?.items.filter((id) => !rubric.some((item) => item.id === id)) ?? [];

  return (
    <>
      {parts.map((part) => (
        <div role="group" aria-label={part.title}>
          <h3>
            {part.title}
            <button
              class="link"
              onClick={() =>
                (editing.value = {
                  item: {
                    id: crypto.randomUUID().slice(0, 8),
                    for: part.id,
                    points: -1,
                    comment: "",
                  },
                })
              }
            >
              Add an item
            </button>
          </h3>
          {rubric.map(
            (item, index) =>
              item.for === part.id && (
                <div class="item">
                  <label>
                    <input
                      type="checkbox"
                      checked={ownMarks.value?.items.includes(item.id) ?? false}
                      onChange={() => toggleItem(item.id)}
                    />
                    <span>{index < ITEMS_WITH_KEYS && <kbd>{index + 1}</kbd>}</span>
                    <strong>{item.points}</strong>
                    <span>
                      {item.comment} {othersWith(item) && <em>Given by {othersWith(item)}.</em>}
                    </span>
                  </label>
                  <button
                    class="link"
                    aria-label={`Edit ${item.comment}`}
                    onClick={() => (editing.value = { item, replaces: item })}
                  >
                    Edit
                  </button>
                </div>
              ),
          )}
        </div>
      ))}
      {lost.map((id) => (
        <button onClick={() => toggleItem(id)}>Take back "{id}"</button>
      ))}
      {editing.value && (
        <ItemDialog
          {...editing.value}
          maxTotal={maxTotal}
          onDone={() => (editing.value = undefined)}
        />
      )}
    </>
  );
}
