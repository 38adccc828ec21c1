// A shared drive, an editor or a slip can leave people's marks in a file that the kit does not read.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { isClutter } from "@bingo-kit/basics";
import type { Concern } from "../concerns/concern.ts";
import { KEPT_ORIGINAL } from "../upgrade/folder.ts";

/** For each word that makes a name suspect, what the kit reads instead. */
const READ_FOR_WORD = {
  marks: "marks.csv or marks/",
  fixes: "fixes/",
  policy: "policy.yaml",
  rubric: "rubric.yaml",
};
const READ = ["marks.csv", "marks", "fixes", "policy.yaml", "rubric.yaml"];
/** Hidden files, Excel's mark on an open file, and the kit's own locks and half-written files. */
const PASSING = /^(\.|~\$)|\.(lock|tmp)$/;

/** The names in a folder that a person may have saved something under. */
export function savedNamesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter(
    (name) => !PASSING.test(name) && !isClutter(name) && !name.endsWith(KEPT_ORIGINAL),
  );
}

/** `gradebook` is the path of the platform's export, which may lie in the folder under any name. */
export function unreadFilesIn(folder: string, gradebook = ""): Concern[] {
  const names = savedNamesIn(folder);
  // Windows and macOS find a file in any letter case.
  const isFoundAs = (name: string, read: string): boolean =>
    names.includes(read)
      ? name === read
      : name.toLowerCase() === read && existsSync(join(folder, read));
  return names
    .filter((name) => name !== basename(gradebook) && !READ.some((read) => isFoundAs(name, read)))
    .flatMap((name): Concern[] => {
      const [, of] =
        Object.entries(READ_FOR_WORD).find(([word]) => name.toLowerCase().includes(word)) ?? [];
      return of ? [{ kind: "unread-file", path: join(folder, name), of }] : [];
    });
}
