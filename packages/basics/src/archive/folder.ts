import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { explainFileError } from "../files/errors.ts";
import { readBytes } from "../files/read.ts";
import { IS_A_LINK, isClutter, type Entry, type FileEntry } from "./entry.ts";

export function diskEntry(path: string, location: string, size: number): FileEntry {
  const read = (): Promise<Uint8Array> => Promise.resolve().then(() => readBytes(location, size));
  return { kind: "file", path, size, read };
}

export function* walkFolder(root: string, prefix = ""): Generator<Entry> {
  for (const name of readdirSync(join(root, prefix)).sort()) {
    const path = prefix + name;
    try {
      const stats = lstatSync(join(root, path));
      if (isClutter(name)) {
        yield { kind: "clutter", path };
      } else if (stats.isFile()) {
        yield diskEntry(path, join(root, path), stats.size);
      } else if (stats.isDirectory()) {
        yield { kind: "folder", path };
        yield* walkFolder(root, `${path}/`);
      } else {
        const reason = stats.isSymbolicLink() ? IS_A_LINK : "it is not a plain file";
        yield { kind: "refused", path, reason };
      }
    } catch (error) {
      // One unreadable folder must not hide its neighbours.
      yield { kind: "refused", path, reason: explainFileError(name, error).message };
    }
  }
}
