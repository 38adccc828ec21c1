// fixes/<id>/ holds files, put there by hand, that are graded in place of that student's own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { MAX_FILE_BYTES, type Files } from "@bingo-kit/assignment";
import { decodeText, type Entry } from "@bingo-kit/basics";
import { listFiles, readBytes, writeFileAtomically } from "@bingo-kit/basics/node";
import type { Raised } from "../concerns/concern.ts";
import { groupBy } from "../group-by.ts";
import { fileNamesFor } from "../store/file-names.ts";
import { hashOfFiles, type ImportedClass } from "../store/store.ts";
import { KEPT_ORIGINAL } from "../upgrade/folder.ts";
import type { Deduction } from "./marker-files.ts";

const MAX_FILES = 100_000;
/** Holds the hash of the work that the fix was made for, and then that of the fix. */
export const STAMP = "made-for.txt";
const NO_WORK = "nothing";

/** One record: the files, the work that they were made for, and what they cost the student. */
export interface Fix {
  /** By which a marker can take it back. */
  key: string;
  /** A marker, or its folder. */
  by: string;
  files: Files;
  /** Undefined while it is not known. */
  work?: string;
  deduction?: Deduction;
  /** Set for a fix in fixes/. */
  inFolder?: { path: string; isStamped: boolean; isEdited: boolean };
}

/** Ties each fix in fixes/ to its work, so that this need never be worked out again. */
export function stampNewFixes(fixes: Iterable<Fix>): void {
  for (const { inFolder, work, key } of fixes)
    if (inFolder && !inFolder.isStamped && work !== undefined)
      writeFileAtomically(join(inFolder.path, STAMP), `${work || NO_WORK}\n${key}\n`);
}

/** By student id. */
export async function readFixes(
  classFolder: string,
  { handIns, assignment }: ImportedClass,
): Promise<{ fixes: Map<string, Fix>; raised: Raised[] }> {
  const names = fileNamesFor(handIns);
  const idByName = new Map(Array.from(names, ([id, name]) => [name.toLowerCase(), id]));
  const gradedPaths = new Set([
    ...assignment.studentFiles,
    ...handIns.flatMap(({ submission }) => Object.keys(submission?.files ?? {})),
  ]);

  const fixes = new Map<string, Fix>();
  const raised: Raised[] = [];
  for (const [name, entries] of await foldersIn(join(classFolder, "fixes"))) {
    const path = join(classFolder, "fixes", name);
    const id = idByName.get(name.toLowerCase());
    if (id === undefined || fixes.has(id)) {
      raised.push({ concern: { kind: "fix-for-nobody", path, id: name } });
      continue;
    }
    const folder = `fixes/${name}`;
    const used = entries.filter((entry) => entry.kind === "file" && gradedPaths.has(entry.path));
    const strays = entries
      .filter((entry) => !used.includes(entry) && entry.path !== STAMP)
      .map((entry) => entry.path);
    const [example] = assignment.studentFiles;
    if (strays.length > 0)
      raised.push({ id, concern: { kind: "fix-has-strays", folder, strays, example } });
    if (used.length > 0) fixes.set(id, readFix(path, folder, used));
  }
  return { fixes, raised };
}

/** The files under each name in fixes/, with their paths below it. */
async function foldersIn(path: string): Promise<Map<string, Entry[]>> {
  const entries = existsSync(path) ? (await listFiles(path, MAX_FILES)).entries : [];
  const files = entries.filter(
    (entry) => ["file", "refused"].includes(entry.kind) && !entry.path.endsWith(KEPT_ORIGINAL),
  );
  const byName = groupBy(files, (entry) => entry.path.split("/")[0]);
  return new Map(
    Array.from(byName, ([name, own]) => [
      name,
      own.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) })),
    ]),
  );
}

function readFix(path: string, by: string, entries: readonly Entry[]): Fix {
  const read = (name: string): string =>
    decodeText(readBytes(join(path, name), MAX_FILE_BYTES)).replace(/\r\n?/g, "\n");
  const files = Object.fromEntries(entries.map((entry) => [entry.path, read(entry.path)]));
  const key = hashOfFiles(files);
  const stamp = existsSync(join(path, STAMP)) ? read(STAMP) : "";
  // A person who writes the stamp gives only the work's hash.
  const [work = "", stampedKey = key] = stamp.match(/\w+/g) ?? [];
  const isEdited = stampedKey !== key;
  const isStamped = work !== "" && !isEdited;
  return {
    key,
    by,
    files,
    work: isStamped ? work.replace(NO_WORK, "") : undefined,
    inFolder: { path, isStamped, isEdited },
  };
}
