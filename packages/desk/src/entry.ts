import type { MarkerEntry } from "@bingo-kit/classroom/marking";
import { dequal } from "dequal";
import type { MarkChange } from "./changes.ts";

/** A marker's marks for one student, after a change. The page uses it too, ahead of the save. */
export function changed(entry: MarkerEntry | undefined, change: MarkChange): MarkerEntry {
  const { id, work } = change;
  const next = { id, work, items: [], comments: [], ...entry };
  if (next.items.length + next.comments.length === 0) next.work = work;
  const toggled = <Item>(list: Item[], item: Item, isOn: boolean): Item[] => [
    ...list.filter((other) => !dequal(other, item)),
    ...(isOn ? [item] : []),
  ];
  switch (change.kind) {
    case "item":
      return { ...next, items: toggled(next.items, change.item, change.isOn) };
    case "comment":
      return { ...next, comments: toggled(next.comments, change.comment, change.isOn) };
    case "keep":
      return { ...next, work, kept: change.isOn === false ? undefined : work };
  }
}
