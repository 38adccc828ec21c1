// Which part of the history is a marker's doing. Others save to the same folder at the same time.
import type { Edit, Totalled } from "@bingo-kit/classroom/marking";
import type { Change } from "./changes.ts";

/** The desk records only these, as its view of everyone else may already be out of date. */
export function studentsTouchedBy(change: Change, { works, typedFiles }: Totalled): string[] {
  const isTouched = (id: string): boolean =>
    "id" in change
      ? id === change.id
      : (typedFiles.entries.get(id) ?? []).some(({ items }) => items.includes(change.item.id));
  return works.filter(({ team }) => team.some(isTouched)).map(({ id }) => id);
}

export function isPartOf(edit: Edit, change: Change, marker: string): boolean {
  switch (change.kind) {
    case "items":
      return edit.kind === "item" && edit.marker === marker;
    case "keep":
      return edit.kind === "keep" && edit.marker === marker;
    case "fix":
      // It also withdraws whatever fix the student had.
      return edit.kind === "fix" && (edit.owner === marker || !edit.to);
    case "rubric":
    case "delete":
      return edit.kind === "rubric" && edit.id === change.item.id;
    case "comment":
      return false;
  }
}
