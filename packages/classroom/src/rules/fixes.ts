// fixes/<id>/ holds files, put there by hand, that are graded in place of that student's own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@bingo-kit/archive";
import { readText, writeFileAtomically } from "@bingo-kit/files";
import { MAX_FILE_BYTES } from "@bingo-kit/intake";
import type { Files } from "@bingo-kit/judge";
import { fileNamesFor } from "../store/file-names.ts";
import { hashOfFiles, type ImportedClass } from "../store/store.ts";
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
  /** Set for a fix in fixes/. Its `strays` are the files there that stand in for nothing. */
  inFolder?: { path: string; isEdited: boolean; strays: string[] };
}

export function fixFolder(classFolder: string, { handIns }: ImportedClass, id: string): string {
  return join(classFolder, "fixes", fileNamesFor(handIns).get(id) ?? "");
}

export function stamp(folder: string, files: Files, work: string): void {
  writeFileAtomically(join(folder, STAMP), `${work || NO_WORK}\n${hashOfFiles(files)}\n`);
}

/** By student id. A file that stands in for nothing gets a warning, as it changes no grade. */
export async function readFixes(
  classFolder: string,
  { handIns, assignment }: ImportedClass,
): Promise<{ fixes: Map<string, Fix>; warnings: string[] }> {
  const folder = join(classFolder, "fixes");
  const found = new Map<string, Files>();
  const warnings: string[] = [];
  const names = fileNamesFor(handIns);
  const idByName = new Map(Array.from(names, ([id, name]) => [name.toLowerCase(), id]));
  const known = new Set([
    ...assignment.studentFiles,
    ...handIns.flatMap(({ submission }) => Object.keys(submission?.files ?? {})),
  ]);
  for (const entry of existsSync(folder) ? (await listFiles(folder, MAX_FILES)).entries : []) {
    if (entry.kind === "folder" || entry.kind === "clutter") continue;
    const [name, ...rest] = entry.path.split("/");
    const [id, path, file] = [
      idByName.get(name.toLowerCase()),
      rest.join("/"),
      join(folder, entry.path),
    ];
    if (entry.kind === "refused") {
      warnings.push(`${file} is not used: ${entry.reason}`);
    } else if (id === undefined) {
      warnings.push(`${file} is not used, as no student has the id "${name}"`);
    } else {
      if (!known.has(path) && path !== STAMP)
        warnings.push(
          `${file} is not used. Give it a path such as ${name}/${assignment.studentFiles[0]}`,
        );
      const text = known.has(path) || path === STAMP ? readText(file, MAX_FILE_BYTES) : "";
      found.set(id, { ...found.get(id), [path]: text.replace(/\r\n?/g, "\n") });
    }
  }

  const fixes = new Map<string, Fix>();
  for (const [id, { [STAMP]: stamped = "", ...all }] of found) {
    const files = Object.fromEntries(Object.entries(all).filter(([path]) => known.has(path)));
    if (Object.keys(files).length === 0) continue;
    const [key, name] = [hashOfFiles(files), names.get(id) ?? ""];
    const [work = "", stampedKey = key] = stamped.match(/\w+/g) ?? [];
    const strays = Object.keys(all).filter((path) => !known.has(path));
    fixes.set(id, {
      ...{ key, files, by: `fixes/${name}` },
      work: work && stampedKey === key ? work.replace(NO_WORK, "") : undefined,
      inFolder: { path: join(folder, name), isEdited: stampedKey !== key, strays },
    });
  }
  return { fixes, warnings };
}
