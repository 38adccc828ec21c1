// Finds the people's files in a class's folder, and the second copies that a shared drive or an editor leaves.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { markerPath, readMarkerFile, type MarkerFile } from "./marker-files.ts";

/** A file that is not read, though it may be meant in place of the file `of`. */
export interface Copy {
  path: string;
  of: string;
}

/** As in "marks (conflicted copy).csv", "marks-LAPTOP.csv", "Copy of rubric.yaml" and "policy.yml". */
const COPY_NAMES: [original: string, pattern: RegExp][] = [
  ["marks.csv", /^(copy of )?marks(?![a-z]).*\.csv(\.txt)?$/i],
  ["policy.yaml", /^(copy of )?policy(?![a-z]).*(?<=\.ya?ml|\.txt)$/i],
  ["rubric.yaml", /^(copy of )?rubric(?![a-z]).*(?<=\.ya?ml|\.ya?ml\.txt)$/i],
];

export function copiesIn(folder: string): Copy[] {
  const names = namesIn(folder);
  return COPY_NAMES.flatMap(([original, pattern]) => {
    // Windows and macOS find the file in any letter case.
    const isOriginal = (name: string): boolean =>
      names.includes(original)
        ? name === original
        : name.toLowerCase() === original && existsSync(join(folder, original));
    return names
      .filter((name) => pattern.test(name) && !isOriginal(name))
      .map((name) => ({ path: join(folder, name), of: join(folder, original) }));
  });
}

/** Each marker's own file, by its path. Any other that bears their name is a copy. */
export function markerFilesIn(folder: string): { files: Map<string, MarkerFile>; copies: Copy[] } {
  const [files, copies] = [new Map<string, MarkerFile>(), new Array<Copy>()];
  for (const name of namesIn(join(folder, "marks")).filter((one) => /^[^.].*\.json$/.test(one))) {
    const path = join(folder, "marks", name);
    const file = readMarkerFile(path);
    const of = markerPath(folder, file.marker);
    if (basename(of).normalize() === name.normalize()) files.set(of, file);
    else copies.push({ path, of });
  }
  return { files, copies };
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}
