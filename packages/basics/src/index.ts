export { isClutter } from "./archive/entry.ts";
export type { Entry, FileEntry } from "./archive/entry.ts";
export { makeZip } from "./archive/make-zip.ts";
export { decodeText, UNREADABLE } from "./files/encoding.ts";
export { InputError, messageOf } from "./text/errors.ts";
export { formatSize, plural, printable } from "./text/words.ts";
