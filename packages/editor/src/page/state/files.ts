// The student's files as they are now. Every change is stored at once.
import { filesInUse } from "@bingo-kit/intake/uses";
import { givenFilesOf, untouchedFilesOf, type Files } from "@bingo-kit/judge";
import { computed, signal } from "@preact/signals";
import { dequal } from "dequal";
import { assignment } from "./content.ts";
import { forgetAll, forgetFile, otherTabs, readStored, storeFiles } from "./storage.ts";

export const givenFiles = givenFilesOf(assignment);
const starter = untouchedFilesOf(assignment);

export const ownFiles = signal<Files>(starter);
/** Those that are checked and handed in. */
export const usedFiles = computed(() => filesInUse(assignment, ownFiles.value));
export const allFiles = computed(() => ({ ...ownFiles.value, ...givenFiles }));

export const writesUnderWay = signal(0);
export const isStorageBroken = signal(false);
/** Changes that no write has got through yet. Each write takes them all. */
let unsaved: Files = {};
let changes = 0;
/** Until the stored work has been read, a write could put the starter in its place. */
let hasRead = false;

export function writeFiles(files: Files): void {
  ownFiles.value = { ...ownFiles.value, ...files };
  const saving = (unsaved = { ...unsaved, ...files });
  void save(async () => {
    await storeFiles(saving);
    if (unsaved === saving) unsaved = {};
  });
}

export function deleteFile(path: string): void {
  ownFiles.value = without(ownFiles.value, path);
  unsaved = without(unsaved, path);
  void save(() => forgetFile(path));
}

export function clearWork(): void {
  [ownFiles.value, unsaved] = [starter, {}];
  void save(forgetAll);
}

/** Loads the stored work, and from then on follows what other tabs store. */
export async function openWork(): Promise<void> {
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
  await load();
  hasRead = !isStorageBroken.value;
  if (!hasRead) return;
  otherTabs.onmessage = load;
  // A tab that was asleep may have missed a message.
  addEventListener("focus", () => void load());
}

async function load(): Promise<void> {
  const changesBefore = changes;
  try {
    const files = { ...starter, ...(await renamedAside(await readStored())) };
    // What was typed meanwhile is newer than what was read.
    const isCurrent = changes === changesBefore;
    if (isCurrent && !dequal({ ...files, ...unsaved }, ownFiles.value))
      ownFiles.value = { ...files, ...unsaved };
  } catch {
    isStorageBroken.value = true;
  }
}

/** A newer handout may give a file whose name the student has already used. */
async function renamedAside(stored: Files): Promise<Files> {
  const clash = Object.keys(stored).find((path) => path in givenFiles);
  if (!clash) return stored;
  let path = clash;
  while (path in stored || path in givenFiles) path = path.replace(/[^/]+$/, "my-$&");
  await storeFiles({ [path]: stored[clash] });
  await forgetFile(clash);
  return renamedAside(await readStored());
}

async function save(write: () => Promise<void>): Promise<void> {
  if (!hasRead) return;
  changes++;
  writesUnderWay.value++;
  try {
    await write();
    if (!hasUnsaved()) isStorageBroken.value = false;
    otherTabs.postMessage("changed");
  } catch {
    isStorageBroken.value = true;
  } finally {
    writesUnderWay.value--;
  }
}

function hasUnsaved(): boolean {
  return Object.keys(unsaved).length > 0;
}

function without(files: Files, path: string): Files {
  return Object.fromEntries(Object.entries(files).filter(([other]) => other !== path));
}
