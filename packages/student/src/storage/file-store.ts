// One student's files for one page, in the browser's IndexedDB.
import type { Files } from "@bingo-kit/assignment";
import { clear, createStore, delMany, entries, update, type UseStore } from "idb-keyval";
import { withVersions, type Version } from "./version.ts";

export interface StoredFile {
  formatVersion: 1;
  text: string;
  /** Stays through every edit, so it differs only if the file was lost and stored anew. */
  id?: number;
}

interface StoredVersions {
  formatVersion: 1;
  versions: Version[];
}

/** All that a store holds. */
export interface Work {
  files: Files;
  versions: Map<string, Version[]>;
}

export class FileStore {
  private readonly files: UseStore;
  private readonly versions: UseStore;

  constructor(name: string) {
    this.files = createStore(name, "files");
    this.versions = createStore(`${name}:versions`, "versions");
  }

  async read(): Promise<Map<string, StoredFile>> {
    return new Map(await entries<string, StoredFile>(this.files));
  }

  async readWork(): Promise<Work> {
    const texts = Array.from(await this.read(), ([path, { text }]) => [path, text] as const);
    return { files: Object.fromEntries(texts), versions: await this.readVersions() };
  }

  /** Gives what was there, and what is there now. */
  async put(path: string, text: string): Promise<{ before?: StoredFile; after: StoredFile }> {
    let before: StoredFile | undefined;
    const after: StoredFile = { formatVersion: 1, text, id: Math.random() };
    const replace = (old?: StoredFile): StoredFile => {
      before = old;
      if (old) after.id = old.id;
      return after;
    };
    await update(path, replace, this.files);
    return { before, after };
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
