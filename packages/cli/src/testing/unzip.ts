import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/io";
import { listFiles } from "@bingo-kit/io/archive";

export async function unzip(zip: string, folder: string): Promise<void> {
  const listing = await listFiles(zip, 100);
  for (const entry of listing.entries) {
    if (entry.kind === "file") writeFileAtomically(join(folder, entry.path), await entry.read());
  }
  listing.close();
}
