import { join } from "node:path";
import { listFiles } from "@bingo-kit/archive";
import { writeFileAtomically } from "@bingo-kit/files";

export async function unzip(zip: string, folder: string): Promise<void> {
  const listing = await listFiles(zip, 100);
  for (const entry of listing.entries) {
    if (entry.kind === "file") writeFileAtomically(join(folder, entry.path), await entry.read());
  }
  listing.close();
}

export async function pathsIn(zipOrFolder: string): Promise<string[]> {
  const listing = await listFiles(zipOrFolder, 100);
  listing.close();
  return listing.entries.flatMap((entry) => (entry.kind === "folder" ? [] : entry.path)).sort();
}
