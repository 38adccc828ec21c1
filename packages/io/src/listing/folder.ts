import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { explainFileError } from "../errors.ts";
import { readBytes } from "../read.ts";
import { IS_A_LINK, isClutter, refusedEntry, type FileEntry } from "./entry.ts";

export function diskEntry(path: string, location: string, size: number): FileEntry {
  return { path, size, read: () => Promise.resolve().then(() => readBytes(location, size)) };
}

export function* walkFolder(root: string, prefix = ""): Generator<FileEntry> {
  for (const name of readdirSync(join(root, prefix)).sort()) {
    if (isClutter(name)) continue;
    const path = prefix + name;
    const location = join(root, path);
    try {
      const stats = lstatSync(location);
      if (stats.isDirectory()) yield* walkFolder(root, `${path}/`);
      else if (stats.isFile()) yield diskEntry(path, location, stats.size);
      else yield refusedEntry(path, stats.isSymbolicLink() ? IS_A_LINK : "it is not a plain file");
    } catch (error) {
      // One unreadable folder must not hide its neighbours.
      yield refusedEntry(path, explainFileError(name, error).message);
    }
  }
}
