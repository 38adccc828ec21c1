export { isClutter } from "./archive/entry.ts";
export type { Entry, FileEntry } from "./archive/entry.ts";
export { makeZip } from "./archive/make-zip.ts";
export { decodeText, UNREADABLE } from "./files/encoding.ts";
export { InputError, messageOf } from "./text/errors.ts";
export type { Shown } from "./text/shown.ts";
export { formatSize, plural, printable, shorten, shortList } from "./text/words.ts";
