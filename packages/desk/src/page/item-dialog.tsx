import type { RubricItem } from "@bingo-kit/classroom/marking";
import { Modal } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deleteRubricItem, setRubricItem } from "./actions.ts";

interface Props {
  item: RubricItem;
  replaces?: RubricItem;
  maxTotal: number;
  onDone: () => void;
}

/** A dialog takes the focus and the keys, so nothing typed here can mark the student behind it. */
export function ItemDialog({ item, replaces, maxTotal, onDone }: Props): VNode {
  const points = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => points.current?.select(), []);
  const onSubmit = ({ currentTarget }: { currentTarget: HTMLFormElement }): void => {
    const typed = Object.fromEntries(new FormData(currentTarget)) as Record<string, string>;
    // Typed with a minus or without, a number is taken off unless Add is chosen.
    const size = Math.abs(Number(typed.points));
    setRubricItem(
      { ...item, points: typed.sign === "Add" ? size : 0 - size, comment: typed.comment.trim() },
      replaces,
    );
  };
  const remove = (): void => {
    deleteRubricItem(item);
    onDone();
  };
  return (
    <Modal label="Rubric item" onClose={onDone}>
      <form method="dialog" class="buttons" onSubmit={onSubmit}>
        <select name="sign" aria-label="Take off or add">
          <option>Take off</option>
          <option selected={item.points > 0}>Add</option>
        </select>
        <input
          ref={points}
          name="points"
          type="number"
          min={-maxTotal}
          max={maxTotal}
          step="any"
          required
          autofocus
          aria-label="Points"
          defaultValue={Math.abs(item.points)}
        />
        <input
          name="comment"
          required
          pattern=".*\S.*"
          aria-label="The item's comment"
          placeholder="What the student reads"
          defaultValue={item.comment}
        />
        <button>{replaces ? "Change it for everyone who has it" : "Add it to the rubric"}</button>
        {replaces && (
          <button type="button" onClick={remove}>
            Delete it
          </button>
        )}
        <button type="button" onClick={onDone}>
          Cancel
        </button>
      </form>
    </Modal>
  );
}
