// The two screens that come before a student's work.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Work } from "./file-store.ts";
import { TextChooser, type Choice } from "./text-chooser.tsx";

export interface Who {
  name: string;
  isRemembered: boolean;
  wantsToSeeUnnamed: boolean;
}

interface NameProps {
  remembered: string | undefined;
  hasUnnamed: boolean;
  onAnswer: (who: Who) => void;
}

/** Keys that were meant for another screen must press no button, so a heading takes the focus. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function AskName({ remembered, hasUnnamed, onAnswer }: NameProps): VNode {
  const offered = useSignal(remembered);
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onAnswer({
      name: offered.value ?? (form.get("name") as string).trim().replace(/\s+/g, " "),
      isRemembered: offered.value !== undefined || form.has("remember"),
      wantsToSeeUnnamed: form.has("unnamed"),
    });
  };
  return (
    <form class="who" onSubmit={onSubmit}>
      <h1 tabIndex={-1} ref={offered.value === undefined ? undefined : takeFocus}>
        Who is working?
      </h1>
      {offered.value === undefined ? (
        <NameFields />
      ) : (
        <p class="buttons">
          <button class="primary">Continue as {offered.value}</button>
          <button type="button" onClick={() => (offered.value = undefined)}>
            Someone else
          </button>
        </p>
      )}
      {hasUnnamed && (
        <label>
          <input type="checkbox" name="unnamed" /> Show me the work here that has no name on it
        </label>
      )}
      <p>
        Your work is saved in this browser, under your username. This is no lock: anyone here who
        gives that name sees it. To leave nothing behind, download a backup and clear your work.
      </p>
    </form>
  );
}

function NameFields(): VNode {
  return (
    <p class="buttons">
      <input
        ref={takeFocus}
        name="name"
        required
        pattern=".*\S.*"
        autocomplete="off"
        aria-label="Your username"
        placeholder="Your username"
      />
      <label>
        <input type="checkbox" name="remember" /> Remember me here
      </label>
      <button class="primary">Open my work</button>
    </p>
  );
}

export type Start = "open" | "copyUnnamed" | "changeName";

interface StartProps {
  name: string;
  hasWork: boolean;
  unnamed: Work | undefined;
  onAnswer: (start: Start) => void;
}

/** For a name with no work, which may be mistyped, and for one who asks to see the unnamed work. */
export function AskHowToStart({ name, hasWork, unnamed, onAnswer }: StartProps): VNode {
  return (
    <section class="who">
      <h1 tabIndex={-1} ref={takeFocus}>
        There is {hasWork ? "already" : "no"} work here under the name {name}
      </h1>
      <p>
        {hasWork
          ? "If you copy the work below, it replaces your files of the same names. Those are kept under Earlier versions."
          : "If you have worked on this here before, check the spelling. If you worked somewhere else, start afresh and open your zip."}
      </p>
      {unnamed && (
        <>
          <p>An earlier version of this page kept this work with no name on it. Is it yours?</p>
          <TextChooser label="File" choices={filesOf(unnamed)} />
        </>
      )}
      <p class="buttons">
        {unnamed && <button onClick={() => onAnswer("copyUnnamed")}>It is mine: copy it</button>}
        <button class={unnamed ? undefined : "primary"} onClick={() => onAnswer("open")}>
          {hasWork ? "Open my work as it is" : "Start afresh"}
        </button>
        <button onClick={() => onAnswer("changeName")}>Change the name</button>
      </p>
    </section>
  );
}

function filesOf({ files, versions }: Work): Choice[] {
  const present = Object.entries(files).map(([path, text]) => ({ label: path, path, text }));
  const deleted = [...versions]
    .filter(([path]) => !(path in files))
    .flatMap(([path, earlier]) =>
      earlier.slice(-1).map(({ text }) => ({ label: `${path}, which was deleted`, path, text })),
    );
  return [...present, ...deleted];
}
