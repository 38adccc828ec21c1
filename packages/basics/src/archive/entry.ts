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

/** What a name in a zip stands for. Undefined for the zip's own top folder. */
export function entryInZip(
  written: string,
  size: number,
  read: FileEntry["read"],
): Entry | undefined {
  const name = written.replaceAll("\\", "/").normalize();
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  const path = parts.join("/");
  const clutterAt = parts.findIndex(isClutter);
  if (parts.includes("..") || /^(\/.|[a-z]:\/)/i.test(name))
    return { kind: "refused", path: name, reason: "its path leads outside the zip" };
  if (clutterAt >= 0) return { kind: "clutter", path: parts.slice(0, clutterAt + 1).join("/") };
  if (!name.endsWith("/")) return { kind: "file", path, size, read };
  return path === "" ? undefined : { kind: "folder", path };
}
