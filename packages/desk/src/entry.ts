import type { MarkerEntry } from "@bingo-kit/classroom/marking";
import { dequal } from "dequal";
import type { StudentChange } from "./changes.ts";

/** A marker's marks for one student, after a change. The page uses it too, ahead of the save. */
export function changed(entry: MarkerEntry | undefined, change: StudentChange): MarkerEntry {
  const { id, work } = change;
  const next = { id, work, items: [], comments: [], ...entry };
  const toggled = <Item>(list: Item[], item: Item, isOn: boolean): Item[] => [
    ...list.filter((other) => !dequal(other, item)),
    ...(isOn ? [item] : []),
  ];
  switch (change.kind) {
    case "item":
      return { ...next, items: toggled(next.items, change.item, change.isOn) };
    case "comment":
      return { ...next, comments: toggled(next.comments, change.comment, change.isOn) };
    case "fix":
      return { ...next, deduction: change.deduction };
    case "keep":
      return { ...next, work };
  }
}
