export { listFiles, listZip } from "./listing/list-files.ts";
export type { Entry, FileEntry, Listing } from "./listing/entry.ts";
export { makeZip } from "./make-zip.ts";
