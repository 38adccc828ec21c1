import type { LineComment } from "@bingo-kit/classroom/marking";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  commentField,
  findUnsent,
  isEditing,
  keepUnsent,
  startComment,
  typedAhead,
} from "./comments.ts";

interface Props {
  id: string;
  path: string;
  /** The line that the comment is for. */
  picked: Signal<number>;
  lineCount: number;
  phrases: string[];
  onSend: (comment: LineComment) => void;
  onLeave: () => void;
}

export function CommentForm({
  id,
  path,
  picked,
  lineCount,
  phrases,
  onSend,
  onLeave,
}: Props): VNode {
  const line = picked.value;
  const text = findUnsent(id, path)?.text ?? "";
  const setText = (now: string): void => keepUnsent({ id, path, line, text: now });
  useLayoutEffect(() => setText(text), [line]);
  useLayoutEffect(() => {
    if (typedAhead.value === undefined) return;
    setText(text + typedAhead.value);
    typedAhead.value = undefined;
    startComment();
  }, []);

  const clear = (): void => {
    setText("");
    isEditing.value = false;
    // The next sentence is a comment too.
    startComment();
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text.trim()) onSend({ path, line, text: text.trim() });
    clear();
  };

  return (
    <form
      class="buttons comment"
      onSubmit={onSubmit}
      onKeyDown={({ key }) => key === "Escape" && onLeave()}
    >
      <label>
        Line{" "}
        <input
          type="number"
          required
          min={1}
          max={lineCount}
          value={line}
          onInput={({ currentTarget }) => (picked.value = currentTarget.valueAsNumber)}
        />
      </label>
      <input
        ref={commentField}
        list="phrases"
        value={text}
        onInput={({ currentTarget }) => {
          isEditing.value = true;
          setText(currentTarget.value);
        }}
        // Tab would select the text, and the next key would replace it.
        onFocus={({ currentTarget: field }) =>
          field.setSelectionRange(field.value.length, field.value.length)
        }
        onBlur={() => (isEditing.value = false)}
        aria-label="Comment"
        placeholder="Click a line, and type"
      />
      <datalist id="phrases">
        {phrases.map((phrase) => (
          <option value={phrase} />
        ))}
      </datalist>
      <button>Comment</button>
      <p class="quiet unsent">
        {text && (
          <>
            <strong>Not sent yet.</strong>{" "}
            <button type="button" class="link" onClick={clear}>
              Discard
            </button>{" "}
          </>
        )}
        <span class="while-writing">
          <kbd>Enter</kbd> sends. <kbd>Esc</kbd> leaves.
        </span>
      </p>
    </form>
  );
}
