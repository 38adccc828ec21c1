export { listFiles, listZip } from "./listing/list-files.ts";
export type { FileEntry, Listing } from "./listing/entry.ts";
export { makeZip } from "./make-zip.ts";
