// What a marker can do. Each action says what it did, and has the change that takes it back.
import type { Files } from "@bingo-kit/assignment";
import type { LineComment, RubricItem } from "@bingo-kit/classroom/marking";
import type { Row, StudentView } from "../views.ts";
import { startComment } from "./comments.ts";
import { all, current, draft, one, ownMarks } from "./state.ts";
import { perform, type SavedAction } from "./undo.ts";

/** A part's first item, if it is worth 0, means full marks, and so goes with no deduction. */
function ruledOutBy(item: RubricItem, rubric: RubricItem[]): RubricItem[] {
  const [first, ...rest] = rubric.filter((other) => other.for === item.for);
  if (item.for === undefined || first.points !== 0) return [];
  if (item === first) return rest.filter(({ points }) => points < 0);
  return item.points < 0 ? [first] : [];
}

export function toggleItem(itemId: string | undefined): void {
  if (!current.value || itemId === undefined) return;
  perform(itemAction(current.value, itemId, !ownMarks.value?.items.includes(itemId)));
}

function itemAction(row: Row, itemId: string, isOn: boolean): SavedAction {
  const { id, name, work } = row;
  const rubric = all.value?.rubric ?? [];
  const given = ownMarks.value?.items ?? [];
  const item = rubric.find((other) => other.id === itemId);
  const ruledOut = item && isOn ? ruledOutBy(item, rubric) : [];
  const dropped = ruledOut.filter((other) => given.includes(other.id));
  const give = isOn ? [itemId] : [];
  const takeBack = isOn ? dropped.map((other) => other.id) : [itemId];

  const what = item ? `“${item.comment}” (${item.points})` : itemId;
  const instead = dropped.map(({ comment }) => `, in place of “${comment}”`).join("");
  return {
    did: `${name}: ${isOn ? "gave" : "took back"} ${what}${instead}`,
    id,
    change: { kind: "items", id, work, give, takeBack },
    inverse: { kind: "items", id, work, give: takeBack, takeBack: give },
    again: () => itemAction(row, itemId, isOn),
  };
}

export function setComment({ student }: StudentView, comment: LineComment, isOn: boolean): void {
  const { id, name, work } = student;
  perform({
    did: `${name}: ${isOn ? "added" : "removed"} “${comment.text}” on line ${comment.line}`,
    id,
    change: { kind: "comment", id, work, comment, isOn },
    inverse: { kind: "comment", id, work, comment, isOn: !isOn },
  });
}

export function keepMarks({ student: { id, name, work } }: StudentView): void {
  perform({
    did: `${name}: kept the marks for the new work`,
    id,
    change: { kind: "keep", id, work },
    inverse: { kind: "keep", id, work: ownMarks.value?.work ?? work, isOn: false },
  });
}

export function saveFix(
  view: StudentView,
  files: Files,
  deduction: { points: number; reason: string },
): void {
  const { id, name } = view.student;
  replaceFix(view, {
    did: `${name}: saved a fix, and took off ${deduction.points}`,
    files,
    deduction,
    // The marker has now been told of any other fix, so theirs may replace it.
    onDropped: () =>
      perform({
        did: `${name}: the fix's edits are put aside. Undo opens them again.`,
        id,
        edits: () => ({ files, replaces: one.value?.student.fix }),
      }),
  });
}

export function removeFix(view: StudentView): void {
  const { student, deduction, typedAdjust } = view;
  const withDeduction = deduction ? " and its deduction" : "";
  const rest = typedAdjust
    ? `. The adjust of ${typedAdjust} in marks.csv still counts.`
    : withDeduction;
  replaceFix(view, { did: `${student.name}: removed the fix${rest}`, files: {} });
}

interface NewFix extends Pick<SavedAction, "did" | "onDropped"> {
  files: Files;
  deduction?: { points: number; reason: string };
}

function replaceFix(view: StudentView, { did, files, deduction, onDropped }: NewFix): void {
  const { id, work } = view.student;
  perform({
    did,
    id,
    change: { kind: "fix", id, work, files, deduction, replaces: draft.value?.replaces },
    inverse: {
      kind: "fix",
      id,
      work,
      files: view.fix ?? {},
      deduction: view.deduction,
      replaces: files,
    },
    onDropped,
  });
  closeFix();
}

export function cancelFix({ student: { id, name } }: StudentView): void {
  const edits = draft.value;
  if (edits) perform({ did: `${name}: put the fix's edits aside`, id, edits: () => edits });
  closeFix();
}

function closeFix(): void {
  draft.value = undefined;
  startComment();
}

export function setRubricItem(item: RubricItem, replaces?: RubricItem): void {
  perform({
    did: `${replaces ? "Changed" : "Added"} the item “${item.comment}” (${item.points})`,
    change: { kind: "rubric", item, replaces },
    inverse: replaces
      ? { kind: "rubric", item: replaces, replaces: item }
      : { kind: "delete", item },
  });
}

export function deleteRubricItem(item: RubricItem): void {
  // An item's place gives it its number key.
  const position = all.value?.rubric.findIndex(({ id }) => id === item.id);
  perform({
    did: `Delete the item “${item.comment}”`,
    change: { kind: "delete", item },
    inverse: { kind: "rubric", item, position: position === -1 ? undefined : position },
  });
}
