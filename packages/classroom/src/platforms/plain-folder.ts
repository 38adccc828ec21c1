import { OTHER_ARCHIVE } from "@bingo-kit/assignment";
import type { Platform, Upload } from "./platform.ts";

export const plainFolder: Platform = {
  name: "plain folder",
  readerFor: () => readPlainName,
  hasPortableIds: true,
};

export function readPlainName(name: string, isFolder: boolean): Upload | undefined {
  const id = isFolder ? name : name.replace(/\.zip$/i, "").replace(OTHER_ARCHIVE, "");
  if (name.startsWith(".") || (!isFolder && id === name)) return undefined;
  return { id, name: id, file: isFolder ? "" : name };
}
