import type { RubricItem } from "../typed-files/rubric.ts";
import type { Edit } from "./edits.ts";
import type { Inputs, Value } from "./inputs.ts";

/**
 * A marker's own file shows that they gave a mark. It does not show who took one away: the file may
 * have been deleted, or the student may have left a group. So a removal has a name only if it is signed.
 */
export function describeEdit(edit: Edit): string {
  const { by } = edit;
  switch (edit.kind) {
    case "work":
      if (edit.from === "") return "work came in";
      return edit.to === "" ? "the work is gone" : "the work changed";
    case "setting":
      return `${edit.name} in ${edit.source}: ${describeValue(edit.from)} -> ${describeValue(edit.to)}`;
    case "check":
      return `points for ${edit.id}: ${describeValue(edit.from)} -> ${describeValue(edit.to)}`;
    case "item": {
      const item = edit.item ? describeItem(edit.item) : `"${edit.id}"`;
      if (edit.isGiven) return `${edit.marker} gave ${item}`;
      return by ? `${by} took back ${item}` : `${item} from ${edit.marker} no longer counts`;
    }
    case "rubric": {
      const [from, to] = [edit.from, edit.to].map((item) => (item ? describeItem(item) : "none"));
      return `${by ? `${by} changed an item` : "an item in rubric.yaml"}: ${from} -> ${to}`;
    }
    case "fix": {
      const { owner, from, to } = edit;
      const old = from && `the fix ${from.isInFolder ? "in" : "by"} ${owner} ${describeFix(from)}`;
      if (!to) return by ? `${by} removed ${old}` : `${old} no longer counts`;
      const saved = `${owner} ${to.isInFolder ? "has" : "saved"} a fix ${describeFix(to)}`;
      return old ? `${saved}, in place of ${old}` : saved;
    }
    case "keep":
      if (edit.isKept) return `${edit.marker} kept the marks for the new work`;
      return by ? `${by} stopped keeping the old marks` : "the old marks are no longer kept";
  }
}

function describeValue(value: Value | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return [value ?? "none"].flat().join(", ");
}

function describeItem({ comment, points, for: part }: RubricItem): string {
  return `"${comment}" (${points}${part ? ` for ${part}` : ""})`;
}

function describeFix({ paths, deduction }: Inputs["fixes"][number]): string {
  const cost = deduction ? `, ${deduction.points} off for "${deduction.reason}"` : "";
  return `(${paths.join(", ")}${cost})`;
}
