// What the marker has done, so that each action can be undone, and each undo redone.
import { signal } from "@preact/signals";
import type { Change } from "../changes.ts";
import { draft, open, openId, save, type Draft } from "./state.ts";

interface Labelled {
  did: string;
  /** The student whom it was done to. */
  id?: string;
}

export interface SavedAction extends Labelled {
  change: Change;
  inverse: Change;
  /** The same action on the marks as they are now, which may not be as the undo left them. */
  again?: () => SavedAction;
  /** Called if the change is given up, and so is never saved. */
  onDropped?: () => void;
}

/** Edits to a fix that were not saved. Undo opens them again, and Cancel is their redo. */
interface EditsPutAside extends Labelled {
  edits: () => Draft;
}

type Action = SavedAction | EditsPutAside;

export const done = signal<Action[]>([]);
/** A new action does not empty this, so that a slip after an undo cannot make it final. */
export const undone = signal<SavedAction[]>([]);
/** For the foot of the page. */
export const lastSaid = signal("");
/** What was asked for and not saved, with the reasons. */
export const refusals = signal<string[]>([]);

export function perform(action: Action): void {
  done.value = [...done.value, action];
  lastSaid.value = action.did;
  if ("change" in action) send(action.change, action, action.did);
}

export function undo(): void {
  const action = done.value.at(-1);
  if (!action || goesToStudent(action, "undo")) return;
  done.value = done.value.slice(0, -1);
  lastSaid.value = `Undone. ${action.did}`;
  if ("edits" in action) {
    draft.value = action.edits();
    return;
  }
  undone.value = [...undone.value, action];
  send(action.inverse, action, `Undo of: ${action.did}`);
}

export function redo(): void {
  const action = undone.value.at(-1);
  if (!action || goesToStudent(action, "redo")) return;
  undone.value = undone.value.slice(0, -1);
  perform(action.again?.() ?? action);
}

/** Nobody's marks change out of sight: for another student, the first press only opens them. */
function goesToStudent({ id, did }: Action, command: string): boolean {
  if (id === undefined || id === openId.value) return false;
  open({ id });
  lastSaid.value = `Press again to ${command}. ${did}`;
  return true;
}

function send(change: Change, action: SavedAction, what: string): void {
  save(change, (reason) => {
    done.value = done.value.filter((other) => other !== action);
    undone.value = undone.value.filter((other) => other !== action);
    refusals.value = [...refusals.value, `${what}. That was not saved: ${reason}`];
    lastSaid.value = "";
    if (change === action.change) action.onDropped?.();
  });
}
