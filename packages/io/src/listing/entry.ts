/** A file in a folder or a zip. Nothing is read or unpacked until `read` is called. */
export interface FileEntry {
  /** Relative, with forward slashes. */
  path: string;
  /** `read` never returns more than this, whatever a zip really holds. */
  size: number;
  /** Set for a link, or a path that leads outside. Such an entry cannot be read. */
  refusal?: string;
  read(): Promise<Uint8Array>;
}

export interface Listing {
  entries: FileEntry[];
  close(): void;
}

export const IS_A_LINK = "it is a link, and links are not followed";

const CLUTTER = /^(node_modules|__MACOSX|\.git|\.kit|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*)$/i;

/** What tools and operating systems leave among people's files. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function refusedEntry(path: string, refusal: string): FileEntry {
  return { path, size: 0, refusal, read: () => Promise.reject(new Error(refusal)) };
}
