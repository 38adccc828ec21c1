import type { RubricItem } from "@bingo-kit/classroom/marking";
import { Modal } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deleteRubricItem, setRubricItem } from "./actions.ts";
import { startComment } from "./comments.ts";

interface Props {
  item: RubricItem;
  replaces?: RubricItem;
  maxTotal: number;
  onDone: () => void;
}

/** With a minus or without, as a number is taken off unless Add is chosen. NaN if it is no number. */
function sizeOf(typed: string): number {
  return typed.trim() ? Math.abs(Number(typed.replace(",", "."))) : NaN;
}

/** A dialog takes the focus and the keys, so nothing typed here can mark the student behind it. */
export function ItemDialog({ item, replaces, maxTotal, onDone }: Props): VNode {
  const points = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => points.current?.select(), []);
  /** Enter may come in the middle of a sentence, whose rest must not press the button behind the dialog. */
  const close = (): void => {
    points.current?.closest("dialog")?.close();
    onDone();
    startComment();
  };
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    const size = sizeOf(typed.points);
    setRubricItem(
      { ...item, points: typed.sign === "Add" ? size : 0 - size, comment: typed.comment.trim() },
      replaces,
    );
    close();
  };
  const remove = (): void => {
    deleteRubricItem(item);
    close();
  };
  return (
    <Modal label="Rubric item" onClose={onDone}>
      <form class="buttons" onSubmit={onSubmit}>
        <select name="sign" aria-label="Take off or add">
          <option>Take off</option>
          <option selected={item.points > 0}>Add</option>
        </select>
        <input
          ref={points}
          name="points"
          // A number field would keep the 3 of "Say how in 3 steps", and drop the words.
          inputMode="decimal"
          onInput={({ currentTarget: field }) =>
            field.setCustomValidity(
              sizeOf(field.value) <= maxTotal ? "" : `Give a number up to ${maxTotal}.`,
            )
          }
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
        <button type="button" onClick={close}>
          Cancel
        </button>
      </form>
    </Modal>
  );
}
