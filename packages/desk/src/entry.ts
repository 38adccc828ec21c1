import type { MarkerEntry } from "@bingo-kit/classroom/marking";
import { dequal } from "dequal";
import type { MarkChange } from "./changes.ts";

/** A marker's marks for one student, after a change. The page uses it too, ahead of the save. */
export function changed(entry: MarkerEntry | undefined, change: MarkChange): MarkerEntry {
  const { id, work } = change;
  const next = { id, work, items: [], comments: [], ...entry };
  if (next.items.length + next.comments.length === 0) next.work = work;
  switch (change.kind) {
    case "items": {
      const staying = next.items.filter((item) => !change.takeBack.includes(item));
      return { ...next, items: [...new Set([...staying, ...change.give])] };
    }
    case "comment": {
      const others = next.comments.filter((other) => !dequal(other, change.comment));
      return { ...next, comments: change.isOn ? [...others, change.comment] : others };
    }
    case "keep":
      return { ...next, work, kept: change.isOn === false ? undefined : work };
  }
}
