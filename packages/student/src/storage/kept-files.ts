// Texts that the browser keeps. Each is stored by itself, at once, and only once it has been changed,
// so that two tabs do not undo each other and a newer handout still brings its newer starter.
// Whatever takes a text off the screen, other than typing, first keeps it as a version.
import type { Files } from "@bingo-kit/assignment";
import { signal, type Signal } from "@preact/signals";
import { dequal } from "dequal";
import { FileStore, withVersions, type Version } from "./file-store.ts";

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
  private stored: Files = {};
  private versions = new Map<string, Version[]>();
  private readonly unsavedVersions = new Set<string>();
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
    if (Date.now() - last > TYPING_BETWEEN_VERSIONS_MS || old.length - text.length > LARGE_DELETION)
      this.keep(path, old);
    this.change({ [path]: text });
  }

  write(files: Files): void {
    for (const path of Object.keys(files)) this.keep(path, this.files.value[path]);
    this.change(files);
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

  private keep(path: string, text: string | undefined): void {
    if (!text || text === this.starter[path]) return;
    this.versions.set(path, withVersions(this.versionsOf(path), [{ at: Date.now(), text }]));
    this.unsavedVersions.add(path);
  }

  private forget(paths: string[]): void {
    for (const path of paths) {
      this.keep(path, this.files.value[path]);
      this.unsaved.delete(path);
    }
    const rest = Object.entries(this.files.value).filter(([path]) => !paths.includes(path));
    if (paths.length > 0) this.files.value = { ...this.starter, ...Object.fromEntries(rest) };
  }

  private forgetAll(): void {
    this.forget(Object.keys(this.files.value));
    this.versions = new Map();
    this.clearings.value++;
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
        this.isBroken.value = true;
      } finally {
        this.writesUnderWay.value--;
      }
    }));
  }

  private async load(store: FileStore): Promise<void> {
    const stored = await this.withoutClashes(store);
    if (this.versions.size === 0) this.versions = await store.readVersions();
    const files = { ...this.files.value };
    for (const path of Object.keys({ ...files, ...stored })) {
      if (stored[path] === files[path]) continue;
      // The storage has lost a file that is on the screen, so it gets it again.
      if (!(path in stored) && files[path] !== this.starter[path]) this.unsaved.add(path);
      if (!(path in stored) || this.unsaved.has(path)) continue;
      this.keep(path, files[path]);
      files[path] = stored[path];
    }
    for (const path of Object.keys(stored))
      if (!this.unsaved.has(path)) this.stored[path] = stored[path];
    if (!dequal(files, this.files.value)) this.files.value = files;
  }

  private async save(store: FileStore): Promise<void> {
    const paths = [...this.unsaved];
    await this.saveVersions(store);
    for (const path of paths.filter((one) => this.unsaved.has(one))) {
      const text = this.files.value[path];
      const replaced = await store.put(path, text);
      // Another tab wrote that, and this one has not seen it.
      if (replaced !== this.stored[path]) this.keep(path, replaced);
      this.stored[path] = text;
      if (this.files.value[path] === text) this.unsaved.delete(path);
    }
    await this.saveVersions(store);
    if (paths.length > 0) this.otherTabs?.postMessage([]);
  }

  private async saveVersions(store: FileStore): Promise<void> {
    for (const path of [...this.unsavedVersions]) {
      const versions = this.versionsOf(path);
      if (versions.length > 0) await store.addVersions(path, versions);
      if (versions === this.versions.get(path) || versions.length === 0)
        this.unsavedVersions.delete(path);
    }
  }

  /** A newer handout may give a file whose name the student has already used. Theirs is renamed. */
  private async withoutClashes(store: FileStore): Promise<Files> {
    const stored = await store.read();
    const clash = Object.keys(stored).find((path) => path in this.given);
    if (!clash) return stored;
    let path = clash;
    while (path in stored || path in this.given) path = path.replace(/[^/]+$/, "my-$&");
    await store.put(path, stored[clash]);
    await store.remove([clash]);
    return this.withoutClashes(store);
  }
}
