// Brings a class's folder from release 0.2.0 or earlier up to date, once.
import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Concern } from "../concerns/concern.ts";
import { GIT_IGNORES } from "../store/git-files.ts";
import { readKitsJson } from "../store/kits-json.ts";
import { hashOf, type Store } from "../store/store.ts";

/** Ends the name under which a converted file's own bytes are kept. */
export const KEPT_ORIGINAL = ".windows-1252";

/** The old patterns also left out a student whose id ends in .lock, and a union of two edits is no YAML. */
const GIT_LINES: Record<string, Record<string, string[] | undefined>> = {
  ".gitignore": {
    "*.edited*": GIT_IGNORES.setAside,
    "*.lock": GIT_IGNORES.locks,
    "*.tmp": GIT_IGNORES.halfWritten,
  },
  ".gitattributes": { "rubric.yaml merge=union": [] },
};

export function upgradeFolder(store: Store): void {
  const { folder } = store;
  if (!isFromOldRelease(store)) return;
  for (const path of typedFilesIn(folder)) convertToUtf8(path);
  for (const [name, lines] of Object.entries(GIT_LINES)) replaceLines(join(folder, name), lines);
  // Release 0.1.0 kept one list of what it wrote.
  const list = readKitsJson(join(folder, "store/written.json")) as
    { files: Record<string, string[]> } | undefined;
  if (list) store.addWritten(list.files);
  if (store.readWritten().size === 0) claimPages(store);
  const stored = store.findClass();
  if (stored) store.writeClass(stored);
}

/** Each is listed until a person has dealt with it, so that no failed run can swallow the news. */
export function leftByUpgrade(folder: string): Concern[] {
  const concerns = typedFilesIn(folder)
    .filter((path) => existsSync(path + KEPT_ORIGINAL))
    .map((path): Concern => ({ kind: "converted", path, original: path + KEPT_ORIGINAL }));
  const path = join(folder, "gradebook.csv");
  if (existsSync(path)) concerns.push({ kind: "old-gradebook", path });
  return concerns;
}

function isFromOldRelease(store: Store): boolean {
  const version = store.classVersion();
  if (version !== undefined) return version === 1;
  const results = readKitsJson(join(store.folder, "results.json"));
  return results instanceof Object && "formatVersion" in results && !("concerns" in results);
}

function typedFilesIn(folder: string): string[] {
  const typed = ["marks.csv", "policy.yaml", "rubric.yaml"].map((name) => join(folder, name));
  const fixes = filesIn(join(folder, "fixes")).filter((path) => /\.(ts|md|txt)$/.test(path));
  return [...typed.filter((path) => existsSync(path)), ...fixes];
}

function filesIn(folder: string): string[] {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  return names
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Those releases read as Windows-1252 whatever was not Unicode. */
function convertToUtf8(path: string): void {
  const bytes = readFileSync(path);
  if (isUtf8(bytes) || getBOMEncoding(bytes)) return;
  copyFileSync(path, path + KEPT_ORIGINAL);
  writeFileAtomically(path, `\ufeff${legacyHookDecode(bytes, "windows-1252")}`);
}

function replaceLines(path: string, replacements: Record<string, string[] | undefined>): void {
  if (!existsSync(path)) return;
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  writeFileAtomically(path, lines.flatMap((line) => replacements[line] ?? line).join("\n"));
}

/** The first release kept no list of what it wrote. A sheet may have been typed into, but not these. */
function claimPages(store: Store): void {
  const feedback = join(store.folder, "feedback");
  const pages = existsSync(feedback) ? readdirSync(feedback) : [];
  const names = [
    ...["report.html", "feedback.zip", "results.json"],
    ...pages.map((name) => `feedback/${name}`).filter((name) => name.endsWith(".html")),
  ].filter((name) => existsSync(join(store.folder, name)));
  const hashes = names.map((name) => [name, [hashOf(readFileSync(join(store.folder, name)))]]);
  store.addWritten(Object.fromEntries(hashes) as Record<string, string[]>);
}
