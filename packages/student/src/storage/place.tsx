// Whose work a page opens. All who share a browser share its storage, so each has a place in it.
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { FileStore, type Work } from "./file-store.ts";
import type { KeptFiles } from "./kept-files.ts";
import { AskHowToStart, AskName, type Start, type Who } from "./who.tsx";

const REMEMBERED_NAME = "bingo-kit:remembered-name";

const owner = signal("");

/** Storage that is switched off may be absent, null or refuse, by the browser, so no one kind of error tells it. */
function safely<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Asks who is working, and then opens that student's files. */
export async function openPlace(kept: KeptFiles, root: HTMLElement): Promise<void> {
  root.replaceChildren();
  const remembered = safely(() => localStorage.getItem(REMEMBERED_NAME)) ?? undefined;
  const { who, toCopy } = await askWho(root, kept.name, remembered);
  remember(who.isRemembered ? who.name : undefined);
  owner.value = who.name;
  kept.name = placeOf(kept.name, who.name);
  await kept.open();
  if (toCopy) await kept.copyUnnamed(toCopy);
  // Firefox asks the student, so this waits until there is something to lose.
  const opened = kept.files.value;
  const stop = kept.files.subscribe((files) => {
    if (files === opened) return;
    void safely(() => navigator.storage.persist());
    stop();
  });
}

async function askWho(
  root: HTMLElement,
  page: string,
  remembered?: string,
): Promise<{ who: Who; toCopy?: Work }> {
  // Releases 0.1.0 and 0.2.0 could keep work under the page's name alone.
  const unnamed = await workIn(page).catch(() => undefined);
  const who = await show<Who>(root, (answer) => (
    <AskName remembered={remembered} hasUnnamed={unnamed !== undefined} onAnswer={answer} />
  ));
  // Storage that cannot be read may hold work. The page then says that it is not saving, and tries again.
  const hasWork = await workIn(placeOf(page, who.name)).then(Boolean, () => true);
  if (hasWork && !who.wantsToSeeUnnamed) return { who };
  const start = await show<Start>(root, (answer) => (
    <AskHowToStart name={who.name} hasWork={hasWork} unnamed={unnamed} onAnswer={answer} />
  ));
  if (start === "changeName") return askWho(root, page);
  return { who, toCopy: start === "copyUnnamed" ? unnamed : undefined };
}

/** Draws a screen until it is answered. */
async function show<Answer>(
  root: HTMLElement,
  screen: (answer: (given: Answer) => void) => VNode,
): Promise<Answer> {
  const answer = await new Promise<Answer>((resolve) => render(screen(resolve), root));
  render(null, root);
  return answer;
}

function placeOf(page: string, name: string): string {
  return `${page}@${name.normalize().toLowerCase()}`;
}

async function workIn(place: string): Promise<Work | undefined> {
  const work = await new FileStore(place).readWork();
  return Object.keys(work.files).length > 0 || work.versions.size > 0 ? work : undefined;
}

function remember(name: string | undefined): void {
  safely(() =>
    name ? localStorage.setItem(REMEMBERED_NAME, name) : localStorage.removeItem(REMEMBERED_NAME),
  );
}

export function Owner(): VNode {
  const askAgain = (): void => {
    remember(undefined);
    location.reload();
  };
  return (
    <button class="link" onClick={askAgain}>
      Not {owner.value}?
    </button>
  );
}
