import { formatSize, InputError, type Entry, type FileEntry } from "@bingo-kit/basics";
import { listZip } from "@bingo-kit/basics/list-zip";
import { MAX_FILES, MAX_FOLDER_DEPTH, MAX_INNER_ZIP_BYTES, MAX_ZIP_DEPTH } from "./limits.ts";
import { depthOf, OTHER_ARCHIVE } from "./names.ts";
import { readEntry } from "./reader.ts";

/**
 * Lists each zip among the entries as if it were a folder. One that is damaged or past a limit is
 * listed as refused, since the work may be beside it.
 */
export async function openInnerZips(outer: readonly Entry[]): Promise<readonly Entry[]> {
  let entries = withinLimits(outer);
  let bytesUnpacked = 0;

  async function contentsOf(zip: FileEntry, depth: number): Promise<Entry[]> {
    if (depth > MAX_ZIP_DEPTH) {
      throw new InputError(`zips are nested too deeply; the limit is ${MAX_ZIP_DEPTH}`);
    }
    if (bytesUnpacked + zip.size > MAX_INNER_ZIP_BYTES) {
      throw new InputError(`it is too large; the limit is ${formatSize(MAX_INNER_ZIP_BYTES)}`);
    }
    bytesUnpacked += zip.size;
    const listing = await listZip(zip.path, await readEntry(zip), MAX_FILES);
    return listing.entries.map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` }));
  }

  for (let depth = 1; entries.some(isZip); depth++) {
    for (const zip of entries.filter(isZip)) {
      const others = entries.filter((entry) => entry !== zip);
      try {
        entries = withinLimits([...others, ...(await contentsOf(zip, depth))]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const reason = error.message.replace(`${zip.path}: `, "");
        entries = [...others, { kind: "refused", path: zip.path, reason }];
      }
    }
  }
  const reason = "this kind of archive cannot be opened, so use a zip";
  return entries.map((entry) =>
    entry.kind === "file" && OTHER_ARCHIVE.test(entry.path)
      ? { kind: "refused", path: entry.path, reason }
      : entry,
  );
}

function isZip(entry: Entry): entry is FileEntry {
  return entry.kind === "file" && /\.zip$/i.test(entry.path);
}

function withinLimits(entries: readonly Entry[]): readonly Entry[] {
  if (entries.length > MAX_FILES) throw new InputError(`too many files; the limit is ${MAX_FILES}`);
  if (entries.some(({ path }) => depthOf(path) > MAX_FOLDER_DEPTH)) {
    throw new InputError(`folders are nested too deeply; the limit is ${MAX_FOLDER_DEPTH}`);
  }
  return entries;
}
