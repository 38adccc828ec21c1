import { join } from "node:path";
import { listFiles, writeFileAtomically } from "@bingo-kit/basics/node";

const MAX_FILES = 1000;

export async function unzip(zip: string, folder: string): Promise<void> {
  const listing = await listFiles(zip, MAX_FILES);
  for (const entry of listing.entries) {
    if (entry.kind === "file") writeFileAtomically(join(folder, entry.path), await entry.read());
  }
  listing.close();
}

export async function pathsIn(zipOrFolder: string): Promise<string[]> {
  const listing = await listFiles(zipOrFolder, MAX_FILES);
  listing.close();
  return listing.entries.flatMap((entry) => (entry.kind === "folder" ? [] : entry.path)).sort();
}

/** Each file's text, by its path. */
export async function textsIn(zipOrFolder: string): Promise<Record<string, string>> {
  const listing = await listFiles(zipOrFolder, MAX_FILES);
  const texts: Record<string, string> = {};
  for (const entry of listing.entries) {
    if (entry.kind === "file") texts[entry.path] = Buffer.from(await entry.read()).toString();
  }
  listing.close();
  return texts;
}
