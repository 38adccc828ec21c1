// Texts that the browser keeps. Each is stored by itself, at once, and only once it has been changed,
// so that two tabs do not undo each other and a newer handout still brings its newer starter.
// Whatever takes a text off the screen, other than typing, first keeps it as a version.
// The tab that makes a change keeps the version, and the other tabs only follow.
import type { Files } from "@bingo-kit/assignment";
import { signal, type Signal } from "@preact/signals";
import { dequal } from "dequal";
import { FileStore, type StoredFile, type Work } from "./file-store.ts";
import { lengthRemoved, withVersions, type Cause, type Version } from "./version.ts";

const TYPING_BETWEEN_VERSIONS_MS = 5 * 60_000;
/** A key that removes this many characters may have been a slip. */
const LARGE_DELETION = 200;

export class KeptFiles {
  readonly files: Signal<Files>;
  readonly writesUnderWay = signal(0);
  readonly isBroken = signal(false);
  /** Goes up when the work is cleared, so that an editor can forget its undo history too. */
  readonly clearings = signal(0);
  /** Each file as this tab last read or wrote it there. */
  private readonly stored = new Map<string, StoredFile>();
  private readonly versions = new Map<string, Version[]>();
  private readonly unsaved = new Set<string>();
  private store: FileStore | undefined;
  private otherTabs: BroadcastChannel | undefined;
  private lastTurn = Promise.resolve();

  /** In Chromium, all local pages share their storage, so each needs its own `name`. */
  constructor(
    public name: string,
    readonly starter: Files = {},
    private readonly given: Files = {},
  ) {
    this.files = signal(starter);
  }

  /** Loads the stored work, and from then on follows what other tabs store. */
  open(): Promise<void> {
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.size > 0) event.preventDefault();
    });
    this.otherTabs = new BroadcastChannel(this.name);
    this.otherTabs.onmessage = ({ data }: MessageEvent<string[] | "all">) => {
      if (data === "all") this.forgetAll();
      else this.forget(data);
      void this.sync();
    };
    // A tab that was asleep may have missed a message.
    addEventListener("focus", () => void this.sync());
    return this.sync();
  }

  /** For what the student types. */
  type(path: string, text: string): void {
    const old = path in this.files.value ? this.files.value[path] : "";
    const last = this.versionsOf(path).at(-1)?.at ?? 0;
    const isDue = Date.now() - last > TYPING_BETWEEN_VERSIONS_MS;
    if (isDue || lengthRemoved(old, text) > LARGE_DELETION) this.keep(path, old, "typing");
    this.change({ [path]: text });
  }

  write(files: Files): void {
    for (const path of Object.keys(files)) this.keep(path, this.files.value[path], "replacement");
    this.change(files);
  }

  /** Takes a copy of work that an earlier release stored under no name. */
  async copyUnnamed({ files, versions }: Work): Promise<void> {
    for (const [path, theirs] of versions) {
      const copies = theirs.map((version): Version => ({ ...version, cause: "unnamedWork" }));
      this.addVersions(path, copies);
    }
    const renamed = Object.entries(files).map(
      ([path, text]) => [this.freeName(path, Object.keys(files)), text] as const,
    );
    this.write(Object.fromEntries(renamed));
    await this.lastTurn;
  }

  delete(paths: string[]): void {
    this.forget(paths);
    void this.sync((store) => store.remove(paths).then(() => this.otherTabs?.postMessage(paths)));
  }

  /** Removes the earlier versions too. */
  clear(): void {
    this.forgetAll();
    void this.sync(async (store) => {
      await store.clear();
      this.otherTabs?.postMessage("all");
    });
  }

  /** The newest last. */
  versionsOf(path: string): Version[] {
    return this.versions.get(path) ?? [];
  }

  get pathsWithVersions(): string[] {
    return [...this.versions.keys()];
  }

  private change(files: Files): void {
    this.files.value = { ...this.files.value, ...files };
    for (const path of Object.keys(files)) this.unsaved.add(path);
    void this.sync();
  }

  private keep(path: string, text: string | undefined, cause: Cause): void {
    if (!text || text === this.starter[path]) return;
    // The newest must sort last, even within one millisecond or after the clock is put back.
    const at = Math.max(Date.now(), (this.versionsOf(path).at(-1)?.at ?? 0) + 1);
    this.addVersions(path, [{ at, text, cause }]);
  }

  private addVersions(path: string, more: Version[]): void {
    this.versions.set(path, withVersions(this.versionsOf(path), more));
  }

  private forget(paths: string[]): void {
    for (const path of paths) {
      this.keep(path, this.files.value[path], "replacement");
      this.unsaved.delete(path);
    }
    const rest = Object.entries(this.files.value).filter(([path]) => !paths.includes(path));
    if (paths.length > 0) this.files.value = { ...this.starter, ...Object.fromEntries(rest) };
  }

  /** Waits its turn, as a sync that is under way would bring the work back. */
  private forgetAll(): void {
    this.lastTurn = this.lastTurn.then(() => {
      this.forget(Object.keys(this.files.value));
      this.versions.clear();
      this.clearings.value++;
    });
  }

  /** Brings the screen and the storage together. One runs at a time. */
  private sync(first?: (store: FileStore) => Promise<void>): Promise<void> {
    this.writesUnderWay.value++;
    return (this.lastTurn = this.lastTurn.then(async () => {
      const attempt = async (store: FileStore): Promise<void> => {
        await first?.(store);
        await this.load(store);
        await this.save(store);
      };
      try {
        // Clearing the browser's data closes the connection, and a new one may work.
        await attempt((this.store ??= new FileStore(this.name))).catch(() =>
          attempt((this.store = new FileStore(this.name))),
        );
        this.isBroken.value = false;
      } catch {
        // Whatever the cause, the work is not being saved, and the student must be told.
        this.isBroken.value = true;
      } finally {
        this.writesUnderWay.value--;
      }
    }));
  }

  private async load(store: FileStore): Promise<void> {
    const stored = await this.withoutClashes(store);
    const files = { ...this.files.value };
    // If the storage has lost a file that is on the screen, it gets it again.
    for (const [path, text] of Object.entries(files))
      if (!stored.has(path) && text !== this.starter[path]) this.unsaved.add(path);
    for (const [path, file] of stored) {
      if (this.unsaved.has(path)) continue;
      // After such a loss, another tab may have put back an older text than the one that is here.
      const isStoredAnew = file.id !== this.stored.get(path)?.id;
      if (isStoredAnew && file.text !== files[path]) this.keep(path, files[path], "otherTab");
      files[path] = file.text;
      this.stored.set(path, file);
    }
    if (!dequal(files, this.files.value)) this.files.value = files;
  }

  private async save(store: FileStore): Promise<void> {
    const changed = Object.entries(this.files.value).filter(([path]) => this.unsaved.has(path));
    // A text is safe as a version before another takes its place.
    await this.syncVersions(store);
    for (const [path, text] of changed) {
      if (!this.unsaved.has(path)) continue;
      const seen = this.stored.get(path);
      const { before, after } = await store.put(path, text);
      this.stored.set(path, after);
      // Another tab wrote that, and this one has not seen it.
      if (before && before.text !== seen?.text && before.text !== text) {
        this.keep(path, before.text, "otherTab");
        await this.syncVersions(store);
      }
      if (this.files.value[path] === text) this.unsaved.delete(path);
    }
    if (changed.length > 0) this.otherTabs?.postMessage([]);
  }

  /** This tab and the storage each get the versions that only the other has. */
  private async syncVersions(store: FileStore): Promise<void> {
    const stored = await store.readVersions();
    for (const [path, versions] of stored) this.addVersions(path, versions);
    for (const [path, versions] of this.versions)
      if (!dequal(versions, stored.get(path))) await store.addVersions(path, versions);
  }

  private async withoutClashes(store: FileStore): Promise<Map<string, StoredFile>> {
    const stored = await store.read();
    const clash = [...stored].find(([path]) => path in this.given);
    if (!clash) return stored;
    const [path, { text }] = clash;
    await store.put(this.freeName(path, [...stored.keys()]), text);
    await store.remove([path]);
    return this.withoutClashes(store);
  }

  /** A newer handout may give a file whose name the student has already used. Theirs is renamed. */
  private freeName(path: string, taken: string[]): string {
    if (!(path in this.given)) return path;
    let name = path;
    while (taken.includes(name) || name in this.given) name = name.replace(/[^/]+$/, "my-$&");
    return name;
  }
}
