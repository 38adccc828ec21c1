export { listFiles, listZip } from "./listing/list-files.ts";
export type { Entry, FileEntry } from "./listing/entry.ts";
export { makeZip } from "./make-zip.ts";
