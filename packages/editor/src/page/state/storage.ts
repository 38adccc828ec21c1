// The browser's copy of the work. Each file is stored by itself, and only once it has been changed,
// so that two tabs do not undo each other and a newer handout still brings its newer starter.
import type { Files } from "@bingo-kit/judge";
import { clear, createStore, del, entries, setMany } from "idb-keyval";
import { assignment } from "./content.ts";

interface StoredFile {
  formatVersion: 1;
  text: string;
}

/** In Chromium, all local pages share their storage. */
const NAME = `bingo-kit:${assignment.id}`;
const store = createStore(NAME, "files");

export const otherTabs = new BroadcastChannel(NAME);

export async function readStored(): Promise<Files> {
  const stored = await entries<string, StoredFile>(store);
  return Object.fromEntries(stored.map(([path, { text }]) => [path, text]));
}

export async function storeFiles(files: Files): Promise<void> {
  const toStored = (text: string): StoredFile => ({ formatVersion: 1, text });
  await setMany(
    Object.entries(files).map(([path, text]) => [path, toStored(text)]),
    store,
  );
}

export async function forgetFile(path: string): Promise<void> {
  await del(path, store);
}

export async function forgetAll(): Promise<void> {
  await clear(store);
}
