// One student's files for one page, in the browser's IndexedDB.
import type { Files } from "@bingo-kit/assignment";
import { clear, createStore, delMany, entries, update, type UseStore } from "idb-keyval";

export interface Version {
  /** In milliseconds since 1970. */
  at: number;
  text: string;
}

interface StoredFile {
  formatVersion: 1;
  text: string;
}

interface StoredVersions {
  formatVersion: 1;
  versions: Version[];
}

const VERSIONS_KEPT = 12;

/** The newest last, and each text once. */
export function withVersions(known: readonly Version[], more: readonly Version[]): Version[] {
  const byText = new Map(
    [...known, ...more].sort((a, b) => a.at - b.at).map((version) => [version.text, version]),
  );
  return [...byText.values()].sort((a, b) => a.at - b.at).slice(-VERSIONS_KEPT);
}

export class FileStore {
  private readonly files: UseStore;
  private readonly versions: UseStore;

  constructor(name: string) {
    this.files = createStore(name, "files");
    this.versions = createStore(`${name}:versions`, "versions");
  }

  async read(): Promise<Files> {
    const all = await entries<string, StoredFile>(this.files);
    return Object.fromEntries(all.map(([path, { text }]) => [path, text]));
  }

  /** Gives the text that was there. */
  async put(path: string, text: string): Promise<string | undefined> {
    let replaced: string | undefined;
    const replace = (old?: StoredFile): StoredFile => {
      replaced = old?.text;
      return { formatVersion: 1, text };
    };
    await update(path, replace, this.files);
    return replaced;
  }

  remove(paths: string[]): Promise<void> {
    return delMany(paths, this.files);
  }

  async readVersions(): Promise<Map<string, Version[]>> {
    const all = await entries<string, StoredVersions>(this.versions);
    return new Map(all.map(([path, { versions }]) => [path, versions]));
  }

  addVersions(path: string, more: Version[]): Promise<void> {
    const add = (old?: StoredVersions): StoredVersions => ({
      formatVersion: 1,
      versions: withVersions(old?.versions ?? [], more),
    });
    return update(path, add, this.versions);
  }

  async clear(): Promise<void> {
    await Promise.all([clear(this.files), clear(this.versions)]);
  }
}
