// Asks before anything that cannot be undone.
import { Modal } from "@bingo-kit/ui";
import { signal } from "@preact/signals";
import type { VNode } from "preact";

interface Question {
  title: string;
  body: VNode;
  /** Without one, the dialog only tells. */
  action?: [label: string, perform: () => void];
}

const question = signal<Question>();

export function ask(asked: Question): void {
  question.value = asked;
}

export function Dialog(): VNode | null {
  if (!question.value) return null;
  const { title, body, action } = question.value;
  // The action waits for the dialog to close, as nothing else can take the focus until then.
  const onClose = (answer: string): void => {
    question.value = undefined;
    if (answer) action?.[1]();
  };
  return (
    <Modal label={title} onClose={onClose}>
      <form method="dialog">
        <h2>{title}</h2>
        {body}
        <div class="buttons">
          <button
            type="button"
            onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            {action ? "Cancel" : "Close"}
          </button>
          {action && (
            <button class="primary" value="yes">
              {action[0]}
            </button>
          )}
        </div>
      </form>
    </Modal>
  );
}
