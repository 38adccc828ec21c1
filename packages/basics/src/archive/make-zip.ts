import { strToU8, zipSync, type Zippable } from "fflate";

const UNIX = 3;
/** A fixed date, so that the same files make the same zip. */
const MODIFIED = new Date(2000, 0, 1);

/** Files that open with `#!` are marked as executable. */
export function makeZip(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries: Zippable = {};
  for (const [path, content] of Object.entries(files)) {
    const isScript = typeof content === "string" && content.startsWith("#!");
    const mode = isScript ? 0o100755 : 0o100644;
    const bytes = typeof content === "string" ? strToU8(content) : content;
    entries[path] = [bytes, { os: UNIX, attrs: mode << 16, mtime: MODIFIED }];
  }
  return zipSync(entries);
}
