import { formatSize, InputError } from "@bingo-kit/io";
import { listZip, type Entry, type FileEntry } from "@bingo-kit/io/archive";
import { MAX_FILES, MAX_FOLDER_DEPTH, MAX_INNER_ZIP_BYTES, MAX_ZIP_DEPTH } from "./limits.ts";
import { depthOf } from "./names.ts";
import { readEntry } from "./reader.ts";

/** Lists each zip among the entries as if it were a folder, until `isEnough` is satisfied. */
export async function openInnerZips(
  outer: readonly Entry[],
  isEnough: (entries: readonly Entry[]) => boolean,
): Promise<readonly Entry[]> {
  let entries = withinLimits(outer);
  let bytesUnpacked = 0;

  for (let depth = 1; !isEnough(entries) && entries.some(isZip); depth++) {
    if (depth > MAX_ZIP_DEPTH) {
      throw new InputError(`zips are nested too deeply; the limit is ${MAX_ZIP_DEPTH}`);
    }
    for (const zip of entries.filter(isZip)) {
      bytesUnpacked += zip.size;
      if (bytesUnpacked > MAX_INNER_ZIP_BYTES) {
        throw new InputError(
          `${zip.path} is too large; the limit is ${formatSize(MAX_INNER_ZIP_BYTES)}`,
        );
      }
      entries = withinLimits([
        ...entries.filter((entry) => entry !== zip),
        ...(await contentsOf(zip)),
      ]);
    }
  }
  return entries;
}

function isZip(entry: Entry): entry is FileEntry {
  return entry.kind === "file" && /\.zip$/i.test(entry.path);
}

/** A damaged zip is passed over, as the work may be in another one. */
async function contentsOf(zip: FileEntry): Promise<Entry[]> {
  try {
    const { entries } = await listZip(zip.path, await readEntry(zip), MAX_FILES);
    return entries.map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [
      { kind: "refused", path: zip.path, reason: error.message.replace(`${zip.path}: `, "") },
    ];
  }
}

function withinLimits(entries: readonly Entry[]): readonly Entry[] {
  if (entries.length > MAX_FILES) throw new InputError(`too many files; the limit is ${MAX_FILES}`);
  if (entries.some(({ path }) => depthOf(path) > MAX_FOLDER_DEPTH)) {
    throw new InputError(`folders are nested too deeply; the limit is ${MAX_FOLDER_DEPTH}`);
  }
  return entries;
}
