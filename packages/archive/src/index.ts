export { isClutter } from "./entry.ts";
export type { Entry, FileEntry } from "./entry.ts";
export { listFiles, listZip } from "./list-files.ts";
export { makeZip } from "./make-zip.ts";
