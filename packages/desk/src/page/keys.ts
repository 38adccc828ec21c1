// Words are never commands. No letter is a shortcut: wherever one is typed, it begins a comment.
// A digit gives an item, unless the marker is in the code or in the middle of a comment.
import { toggleItem } from "./actions.ts";
import { commentField, isEditing, startComment, typedAhead } from "./comments.ts";
import { all, current, draft, step } from "./state.ts";
import { redo, undo } from "./undo.ts";

export function onKeyDown(event: KeyboardEvent): void {
  if (draft.value || document.querySelector("dialog[open]")) return;
  const target = event.target as HTMLElement;
  const isInFreshComment =
    target === commentField.current && commentField.current.value === "" && !isEditing.value;
  const isInField = target.matches("input:not([type=checkbox])");

  const command = commandFor(event);
  if (command && (!isInField || isInFreshComment)) {
    event.preventDefault();
    command();
  } else if (isTyping(event) && current.value && !target.matches("input:not([type])")) {
    onTyping(event, target);
  }
}

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (repeat) return undefined;
    if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
    return key === "y" && ctrlKey ? redo : undefined;
  }
  if (shiftKey) return undefined;
  if (key === "ArrowLeft") return () => step(-1);
  return key === "ArrowRight" ? () => step(1) : undefined;
}

function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // On Windows, Ctrl and Alt together type a character on many keyboards.
  const isShortcut = metaKey || (ctrlKey && !altKey);
  return !isShortcut && (key.length === 1 || key === "Dead" || key === "Process");
}

function onTyping(event: KeyboardEvent, target: HTMLElement): void {
  const { key, repeat, altKey } = event;
  const isDigit = /^\d$/.test(key);
  if (isDigit && target.matches("input[type=number]")) return;

  const isWriting = typedAhead.value !== undefined || target.closest(".code") !== null;
  if (isWriting || (!isDigit && key !== " ")) {
    if (!commentField.current) event.preventDefault();
    startComment(key.length === 1 ? key : "");
  } else if (isDigit && key !== "0" && !repeat && !altKey) {
    toggleItem(all.value?.rubric.at(Number(key) - 1)?.id);
  }
}
