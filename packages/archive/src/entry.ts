/** A file in a folder or a zip. Nothing is read or unpacked until `read` is called. */
export interface FileEntry {
  kind: "file";
  /** Relative, with forward slashes. */
  path: string;
  /** `read` never returns more than this, whatever a zip really holds. */
  size: number;
  read(): Promise<Uint8Array>;
}

/** Folders are listed so that an empty one is not overlooked. Clutter is listed but not entered. */
export type Entry =
  | FileEntry
  | { kind: "folder" | "clutter"; path: string }
  | { kind: "refused"; path: string; reason: string };

export interface Listing {
  entries: Entry[];
  close(): void;
}

export const IS_A_LINK = "it is a link, and links are not followed";

const CLUTTER = /^(node_modules|__MACOSX|\.git|\.kit|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*)$/i;

/** What tools and operating systems leave among people's files. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}
