import { posix } from "node:path";

/** The archives that cannot be opened. */
export const OTHER_ARCHIVE = /\.(7z|rar|tgz|tar(\.\w+)?)$/i;

/** What browsers, file managers and learning platforms add to a name that is already taken. */
const COPY_SUFFIX = /(\s?\(\d+\)|[-_ ]\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|( -)? copy)$/;

/** A file's name without the accidents of handing it in: "Bingo (1).ts.txt" gives "bingo.ts". */
export function plainName(path: string): string {
  let stem = posix.basename(path).toLowerCase().slice(-255);
  let extension = "";
  for (let before; stem !== before;) {
    before = stem;
    const ending = posix.extname(stem);
    // Editors add their own ending: Bingo.ts.txt, or Bingo.ts.ts.
    if (extension === "" || extension === ".txt" || extension === ending) {
      if (ending) {
        stem = stem.slice(0, -ending.length);
        extension = ending;
      }
    }
    stem = stem.replace(COPY_SUFFIX, "");
  }
  return stem + extension;
}

export function depthOf(path: string): number {
  return path.split("/").length;
}

/** The path without a zip around it, which is how work is meant to be handed in. */
export function withinUpload(path: string): string {
  return path.replace(/^[^/]+\.zip\//i, "");
}
