// Comments that are being typed.
import { signal } from "@preact/signals";
import { createRef } from "preact";

interface UnsentComment {
  id: string;
  path: string;
  line: number;
  text: string;
}

/** At most one for each file of each student. Only Enter or the button sends one. */
export const unsentComments = signal<UnsentComment[]>([]);

export const commentField = createRef<HTMLInputElement>();

/** From the first key until the comment is sent or left. Ctrl+Z is then for its text, even if none is left. */
export const isEditing = signal(false);

/** Set while the field is wanted and not yet on the page, as when a student's work is on its way. */
export const typedAhead = signal<string | undefined>(undefined);

/** Sends the keys to the comment's field. `typed` is the key that is being pressed, if any. */
export function startComment(typed = ""): void {
  if (commentField.current) commentField.current.focus();
  else typedAhead.value = (typedAhead.value ?? "") + typed;
}

export function findUnsent(id: string, path?: string): UnsentComment | undefined {
  return unsentComments.value.find((one) => one.id === id && one.path === (path ?? one.path));
}

/** With no text, it is dropped. */
export function keepUnsent(comment: UnsentComment): void {
  const earlier = findUnsent(comment.id, comment.path);
  const others = unsentComments.value.filter((one) => one !== earlier);
  unsentComments.value = comment.text ? [...others, comment] : others;
}
