// What a marker can do. Each action says what it did, and can be undone.
import type { Files } from "@bingo-kit/assignment";
import type { LineComment, RubricItem } from "@bingo-kit/classroom/marking";
import { signal } from "@preact/signals";
import type { Change } from "../changes.ts";
import type { Row, StudentView } from "../views.ts";
import { all, current, open, ownMarks, rows, save } from "./state.ts";

interface Action {
  did: string;
  /** The student whom it was done to. */
  id?: string;
  undo: () => void;
}

/** The files being edited, and the hash of the fix that they began from. */
export const draft = signal<{ files: Files; replaces?: string }>();
export const done = signal<Action[]>([]);
export const undone = signal("");

function note(action: Action): void {
  done.value = [...done.value, action];
  undone.value = "";
}

function act(
  did: string,
  { id, name }: Pick<Row, "id" | "name">,
  changes: Change[],
  undoing: Change[],
): void {
  note({ did: `${name}: ${did}`, id, undo: () => save(...undoing) });
  save(...changes);
}

export function undo(): void {
  const last = done.value.at(-1);
  if (!last) return;
  done.value = done.value.slice(0, -1);
  undone.value = last.did;
  open(rows.value.find(({ id }) => id === last.id));
  last.undo();
}

/** A part's first item, if it is worth 0, means full marks, and so goes with no deduction. */
function ruledOutBy(item: RubricItem, rubric: RubricItem[]): RubricItem[] {
  const [first, ...rest] = rubric.filter((other) => other.for === item.for);
  if (item.for === undefined || first.points !== 0) return [];
  if (item === first) return rest.filter(({ points }) => points < 0);
  return item.points < 0 ? [first] : [];
}

export function toggleItem(itemId: string | undefined): void {
  const row = current.value;
  const rubric = all.value?.rubric ?? [];
  const given = ownMarks.value?.items ?? [];
  if (!row || itemId === undefined) return;
  const item = rubric.find(({ id }) => id === itemId);
  const isOn = !given.includes(itemId);
  const dropped =
    item && isOn ? ruledOutBy(item, rubric).filter(({ id }) => given.includes(id)) : [];
  const changes = [...dropped.map(({ id }) => id), itemId].map(
    (one) =>
      ({
        kind: "item",
        id: row.id,
        work: row.work,
        item: one,
        isOn: isOn && one === itemId,
      }) as const,
  );
  const what = item ? `“${item.comment}” (${item.points})` : itemId;
  const instead = dropped.map(({ comment }) => `, in place of “${comment}”`).join("");
  act(
    `${isOn ? "gave" : "took back"} ${what}${instead}`,
    row,
    changes,
    changes.map((one) => ({ ...one, isOn: !one.isOn })).reverse(),
  );
}

export function setComment({ student }: StudentView, comment: LineComment, isOn: boolean): void {
  const change = { kind: "comment", id: student.id, work: student.work, comment, isOn } as const;
  act(
    `${isOn ? "added" : "removed"} “${comment.text}” on line ${comment.line}`,
    student,
    [change],
    [{ ...change, isOn: !isOn }],
  );
}

export function keepMarks({ student }: StudentView): void {
  const { id, work } = student;
  act(
    "kept the marks for the new work",
    student,
    [{ kind: "keep", id, work }],
    [{ kind: "keep", id, work: ownMarks.value?.work ?? work, isOn: false }],
  );
}

/** With no files, the fix is removed. */
export function setFix(
  { student, fix = {}, deduction: before }: StudentView,
  files: Files,
  deduction?: { points: number; reason: string },
): void {
  const change = { kind: "fix", id: student.id, work: student.work } as const;
  const did = deduction
    ? `saved a fix, and took off ${deduction.points}`
    : "removed the fix and its deduction";
  act(
    did,
    student,
    [{ ...change, files, deduction, replaces: draft.value?.replaces }],
    [{ ...change, files: fix, deduction: before, replaces: files }],
  );
  draft.value = undefined;
}

export function cancelFix({ student: { id, name } }: StudentView): void {
  const edits = draft.value;
  note({ did: `${name}: put the fix's edits aside`, id, undo: () => (draft.value = edits) });
  draft.value = undefined;
}

export function setRubricItem(item: RubricItem, replaces?: RubricItem): void {
  const back: Change = replaces
    ? { kind: "rubric", item: replaces, replaces: item }
    : { kind: "delete", item };
  note({
    did: `${replaces ? "Changed" : "Added"} the item “${item.comment}” (${item.points})`,
    undo: () => save(back),
  });
  save({ kind: "rubric", item, replaces });
}

export function deleteRubricItem(item: RubricItem): void {
  note({ did: `Deleted the item “${item.comment}”`, undo: () => save({ kind: "rubric", item }) });
  save({ kind: "delete", item });
}
