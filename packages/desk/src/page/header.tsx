import { messageOf, plural, shortList } from "@bingo-kit/basics";
import { Concerns } from "@bingo-kit/classroom/parts";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { request } from "./request.ts";
import {
  all,
  draft,
  dropFailedChange,
  failure,
  moveTo,
  problem,
  refresh,
  rows,
  saveAll,
  unsaved,
} from "./state.ts";
import { done, lastSaid, redo, refusals, undo, undone } from "./undo.ts";

const NAMES_SHOWN = 20;

export function Header(): VNode {
  const written = useSignal<string[]>([]);
  const write = async (): Promise<void> => {
    written.value = ["Writing the outputs…"];
    written.value = await request<string[]>("write", {}).catch((error: unknown) => [
      `Not written: ${messageOf(error)}`,
    ]);
    await refresh();
  };
  const onMove = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    moveTo(new FormData(event.currentTarget).get("address") as string);
  };
  const {
    title,
    marker,
    share,
    section,
    concerns = [],
    isWritten = true,
    pending = [],
  } = all.value ?? {};
  const left = rows.value.filter(({ isMarked }) => !isMarked).length;
  const waiting = unsaved.value.length;

  return (
    <>
      <header>
        <h1>{title}</h1>
        <p>
          {marker}
          {section && `, ${section}`}
          {share && `, share ${share.part} of ${share.parts}`}: {left} of {rows.value.length} left
          to mark
        </p>
        <p class="saving" role="status">
          {failure.value ? "Not saved" : waiting > 0 ? "Saving…" : "Saved"}
        </p>
        {/* It keeps its room, so that the first mark does not move the page under the pointer. */}
        <p class="quiet" style={{ visibility: isWritten ? "hidden" : "visible" }}>
          The outputs are older than the marks.
        </p>
        <button disabled={waiting > 0} onClick={() => void write()}>
          Write the outputs
        </button>
      </header>
      {failure.value && (
        <form class="notice fault" role="alert" onSubmit={onMove}>
          {plural(waiting, "change")} not saved: {failure.value}{" "}
          <button type="button" onClick={() => void saveAll()}>
            Try again
          </button>{" "}
          <button type="button" onClick={() => void dropFailedChange()}>
            Drop the one that failed
          </button>{" "}
          <input
            name="address"
            required
            pattern="http://127\.0\.0\.1:\d+/[\w\-]+/"
            aria-label="New address"
            placeholder="Restarted? Its new address"
          />{" "}
          <button>Save them there</button>
        </form>
      )}
      {refusals.value.length > 0 && (
        <p class="notice fault" role="alert">
          {refusals.value.join("\n")} <button onClick={() => (refusals.value = [])}>Close</button>
        </p>
      )}
      {problem.value && !failure.value && (
        <p class="notice fault" role="alert">
          This page is out of date: {problem.value}
        </p>
      )}
      <Concerns concerns={concerns} />
      {written.value.length > 0 && (
        <p class="notice written">
          {written.value.join("\n")}
          {pending.length > 0 &&
            `\nHeld back, with no total yet: ${shortList(pending, NAMES_SHOWN, "; ")}`}{" "}
          <button onClick={() => (written.value = [])}>Close</button>
        </p>
      )}
    </>
  );
}

/** It is always there, so that nothing moves under the pointer when it has something to say. */
export function Footer(): VNode {
  const isFixing = draft.value !== undefined;
  return (
    <footer class="buttons">
      <button disabled={isFixing || done.value.length === 0} onClick={undo}>
        Undo <kbd>Ctrl+Z</kbd>
      </button>
      <button disabled={isFixing || undone.value.length === 0} onClick={redo}>
        Redo <kbd>Ctrl+Y</kbd>
      </button>
      <p aria-live="polite">{lastSaid.value}</p>
    </footer>
  );
}
