// Texts that the browser keeps. Each is stored by itself, at once, and only once it has been changed,
// so that two tabs do not undo each other and a newer handout still brings its newer starter.
import type { Files } from "@bingo-kit/judge";
import { signal, type Signal } from "@preact/signals";
import { dequal } from "dequal";
import { clear, createStore, delMany, entries, setMany, type UseStore } from "idb-keyval";

interface StoredFile {
  formatVersion: 1;
  text: string;
}

export class KeptFiles {
  readonly files: Signal<Files>;
  readonly writesUnderWay = signal(0);
  readonly isBroken = signal(false);
  private readonly store: UseStore;
  private readonly otherTabs: BroadcastChannel;
  /** Changes that no write has got through yet. Each write takes them all. */
  private unsaved: Files = {};
  private changes = 0;
  /** Until the stored work has been read, a write could put the starter in its place. */
  private hasRead = false;

  /** In Chromium, all local pages share their storage, so each needs its own `name`. */
  constructor(
    name: string,
    private readonly starter: Files = {},
    private readonly given: Files = {},
  ) {
    this.files = signal(starter);
    this.store = createStore(name, "files");
    this.otherTabs = new BroadcastChannel(name);
  }

  /** Loads the stored work, and from then on follows what other tabs store. */
  async open(): Promise<void> {
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsaved) event.preventDefault();
    });
    await this.load();
    this.hasRead = !this.isBroken.value;
    if (!this.hasRead) return;
    this.otherTabs.onmessage = () => this.load();
    // A tab that was asleep may have missed a message.
    addEventListener("focus", () => void this.load());
  }

  write(files: Files): void {
    this.files.value = { ...this.files.value, ...files };
    const saving = (this.unsaved = { ...this.unsaved, ...files });
    void this.save(async () => {
      await this.put(saving);
      if (this.unsaved === saving) this.unsaved = {};
    });
  }

  delete(paths: string[]): void {
    const without = (files: Files): Files =>
      Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
    [this.files.value, this.unsaved] = [without(this.files.value), without(this.unsaved)];
    void this.save(() => delMany(paths, this.store));
  }

  clear(): void {
    [this.files.value, this.unsaved] = [this.starter, {}];
    void this.save(() => clear(this.store));
  }

  private get hasUnsaved(): boolean {
    return Object.keys(this.unsaved).length > 0;
  }

  private async load(): Promise<void> {
    const changesBefore = this.changes;
    try {
      const files = { ...this.starter, ...(await this.read()), ...this.unsaved };
      // What was typed meanwhile is newer than what was read.
      if (this.changes === changesBefore && !dequal(files, this.files.value))
        this.files.value = files;
    } catch {
      this.isBroken.value = true;
    }
  }

  /** A newer handout may give a file whose name the student has already used. Theirs is renamed. */
  private async read(): Promise<Files> {
    const all = await entries<string, StoredFile>(this.store);
    const stored = Object.fromEntries(all.map(([path, { text }]) => [path, text]));
    const clash = Object.keys(stored).find((path) => path in this.given);
    if (!clash) return stored;
    let path = clash;
    while (path in stored || path in this.given) path = path.replace(/[^/]+$/, "my-$&");
    await this.put({ [path]: stored[clash] });
    await delMany([clash], this.store);
    return this.read();
  }

  private async put(files: Files): Promise<void> {
    const toStored = (text: string): StoredFile => ({ formatVersion: 1, text });
    await setMany(
      Object.entries(files).map(([path, text]) => [path, toStored(text)]),
      this.store,
    );
  }

  private async save(write: () => Promise<void>): Promise<void> {
    if (!this.hasRead) return;
    this.changes++;
    this.writesUnderWay.value++;
    try {
      await write();
      if (!this.hasUnsaved) this.isBroken.value = false;
      this.otherTabs.postMessage("changed");
    } catch {
      this.isBroken.value = true;
    } finally {
      this.writesUnderWay.value--;
    }
  }
}
