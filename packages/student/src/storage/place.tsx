// Whose work a page opens. All who share a browser share its storage, so each has a place in it.
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import type { KeptFiles } from "./kept-files.ts";
import { FileStore } from "./file-store.ts";

const OWN_COMPUTER = "bingo-kit:own-computer";
const LAST_OWNER = "bingo-kit:owner";

/** Empty on a student's own computer. */
const owner = signal("");

/** Reading either storage throws where it is switched off. */
function safely<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Asks whose computer this is, unless that is known, and then opens that student's files. */
export async function openPlace(kept: KeptFiles, root: HTMLElement): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as (
    PerformanceNavigationTiming | undefined
  )[];
  // The next student may use the same tab, so only a reload is taken to be the same one.
  const last =
    visit?.type === "reload" ? safely(() => sessionStorage.getItem(LAST_OWNER)) : undefined;
  const known = safely(() => localStorage.getItem(OWN_COMPUTER)) ? "" : last;
  const unnamed = kept.name;
  const { name, takesUnnamed } =
    typeof known === "string"
      ? { name: known, takesUnnamed: false }
      : await askWho(root, new FileStore(unnamed));
  safely(() =>
    name ? sessionStorage.setItem(LAST_OWNER, name) : localStorage.setItem(OWN_COMPUTER, "yes"),
  );
  owner.value = name;
  if (name) kept.name += `@${name.normalize().toLowerCase()}`;
  await kept.open();
  if (name && takesUnnamed) await moveHere(kept, new FileStore(unnamed));
  // Firefox asks the student, so this waits until there is something to lose.
  const opened = kept.files.value;
  const stop = kept.files.subscribe((files) => {
    if (files === opened) return;
    void safely(() => navigator.storage.persist());
    stop();
  });
}

async function moveHere(kept: KeptFiles, from: FileStore): Promise<void> {
  kept.write(await from.read());
  await new Promise<void>((resolve) =>
    kept.writesUnderWay.subscribe((count) => count === 0 && resolve()),
  );
  if (!kept.isBroken.value) await from.clear();
}

async function askWho(
  root: HTMLElement,
  unnamed: FileStore,
): Promise<{ name: string; takesUnnamed: boolean }> {
  const hasUnnamed = await unnamed.read().then(
    (files) => Object.keys(files).length > 0,
    () => false,
  );
  return new Promise((resolve) => {
    const answer = (name: string, takesUnnamed = false): void => {
      render(null, root);
      resolve({ name, takesUnnamed });
    };
    const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
      event.preventDefault();
      const typed = new FormData(event.currentTarget);
      answer((typed.get("name") as string).trim().replace(/\s+/g, " "), typed.has("unnamed"));
    };
    root.replaceChildren();
    render(
      <form class="who" onSubmit={onSubmit}>
        <h1>Does anyone else use this browser?</h1>
        <p>
          Your work is saved in the browser. On a lab PC, give your username each time, and you get
          your own work back.
        </p>
        <p class="buttons">
          <input
            name="name"
            required
            pattern=".*\S.*"
            autofocus
            autocomplete="off"
            aria-label="Your username"
            placeholder="Your username"
          />
          <button class="primary">Open my work</button>
        </p>
        {hasUnnamed && (
          <label>
            <input type="checkbox" name="unnamed" /> Some work here has no name on it. It is mine.
          </label>
        )}
        <p>
          This is no lock: anyone here who types your username sees your work. To leave nothing
          behind, download a backup and clear your work.
        </p>
        <button type="button" onClick={() => answer("")}>
          No, this is my own computer
        </button>
      </form>,
      root,
    );
  });
}

export function Owner(): VNode {
  const askAgain = (): void => {
    safely(() => localStorage.removeItem(OWN_COMPUTER));
    safely(() => sessionStorage.removeItem(LAST_OWNER));
    location.reload();
  };
  return (
    <button class="link" onClick={askAgain}>
      {owner.value ? `Not ${owner.value}?` : "Shared computer?"}
    </button>
  );
}
