import { posix } from "node:path";
import { InputError, shortList, type Entry, type FileEntry } from "@bingo-kit/basics";
import {
  codeFilesOf,
  givenFilesOf,
  isUntouched,
  type Assignment,
  type Files,
} from "../assignment.ts";
import { isOtherVersion, VERSION_FILE } from "../hand-in.ts";
import type { Note, Submission } from "../submission.ts";
import { candidatesFor, choose, type UploadOrder } from "./choose.ts";
import { addGlobalTypes, followImports } from "./imports.ts";
import { openInnerZips } from "./inner-zips.ts";
import { isAmongOriginals, readOriginals, refuseWithoutBoards } from "./lab-work.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { depthOf, plainName, withinUpload } from "./names.ts";
import { Reader } from "./reader.ts";

const MAX_LISTED = 8;
const MAX_VERSION_BYTES = 100;

export { openInnerZips };

/** `uploads` are the names at the top of `handedIn`, oldest first. Of two candidates, the one in the newer upload is taken. */
export async function takeIn(
  assignment: Assignment,
  handedIn: readonly Entry[],
  uploads: readonly string[] = [],
): Promise<Submission> {
  return (await takeInWithSources(assignment, handedIn, uploads)).submission;
}

/** `sources` are the paths that the submission's files were read from. */
export async function takeInWithSources(
  assignment: Assignment,
  handedIn: readonly Entry[],
  uploads: readonly string[] = [],
): Promise<{ submission: Submission; sources: string[] }> {
  const codeFiles = codeFilesOf(assignment);
  const entries = await openInnerZips(handedIn);
  const order: UploadOrder = ({ path }) => uploads.indexOf(path.split("/")[0]);
  const all = filesAmong(entries).sort((a, b) => order(b) - order(a));
  const originals = all.filter((entry) => isAmongOriginals(assignment, entry));
  const files = all.filter((entry) => !originals.includes(entry));
  const reader = new Reader();
  const notes = notesOnSkipped(entries);

  const taken = new Map<string, FileEntry>();
  const rivals = new Map<FileEntry, string>();
  for (const wanted of assignment.studentFiles) {
    const choice = await choose(wanted, files, assignment, reader, order);
    if (choice) taken.set(wanted, choice.entry);
    else notes.push({ kind: "doubt", text: `${wanted} is missing` });
    for (const rival of choice?.rivals ?? []) rivals.set(rival, wanted);
  }
  if (!codeFiles.some((path) => taken.has(path))) throw nothingToGrade(codeFiles, entries);
  refuseWithoutBoards(assignment, taken);
  await followImports(taken, Object.keys(assignment.starter), files, reader);
  await addGlobalTypes(taken, files, reader);
  for (const helper of taken.values()) rivals.delete(helper);
  for (const [{ path }, wanted] of [...rivals].slice(0, MAX_LISTED)) {
    const text = `ignored ${path}, a second candidate for ${wanted}`;
    notes.push({ kind: "doubt", text, isChoice: true });
  }

  const texts: Files = {};
  for (const [path, entry] of taken) {
    const { text, oddities } = await reader.read(entry);
    if (path.endsWith(".ts") && text.includes("\0"))
      throw new InputError(`${entry.path} is not plain text. Save the code as UTF-8.`);
    texts[path] = text;
    const isInPlace = withinUpload(entry.path) === path;
    if (!isInPlace || oddities.length > 0) {
      const saved = oddities.length > 0 ? `, saved with ${oddities.join(" and ")},` : "";
      const kind = isInPlace ? "repair" : "remark";
      notes.push({ kind, text: `read ${entry.path}${saved} as ${path}` });
    }
  }
  Object.assign(texts, await readOriginals(taken, originals));
  notes.push(...(await notesOnGiven(assignment, files, reader)));
  const handoutVersion = await versionIn(files, reader);
  if (isOtherVersion(assignment, handoutVersion)) {
    const text = `this work is from version ${handoutVersion} of the handout, and is graded by version ${assignment.version}`;
    notes.push({ kind: "remark", text });
  }
  const sources = [...taken.values()].map(({ path }) => path);
  return { submission: { files: texts, notes, handoutVersion }, sources };
}

async function versionIn(files: readonly FileEntry[], reader: Reader): Promise<string | undefined> {
  const entry = files.find(
    ({ path, size }) => plainName(path) === VERSION_FILE && size < MAX_VERSION_BYTES,
  );
  return entry && /^[\da-f]+\b/.exec((await reader.read(entry)).text)?.[0];
}

function filesAmong(entries: readonly Entry[]): FileEntry[] {
  return entries.filter((entry) => entry.kind === "file");
}

function notesOnSkipped(entries: readonly Entry[]): Note[] {
  const clutter = entries
    .filter(({ kind }) => kind === "clutter")
    .map(({ path }) => posix.basename(path));
  const notes = refusals(entries).map((text): Note => ({
    kind: "doubt",
    text: `ignored ${text}`,
    isChoice: true,
  }));
  if (clutter.length > 0) notes.push({ kind: "repair", text: `ignored ${listOnce(clutter)}` });
  return notes;
}

function refusals(entries: readonly Entry[]): string[] {
  const refused = entries.filter((entry) => entry.kind === "refused");
  return refused.slice(0, MAX_LISTED).map(({ path, reason }) => `${path}: ${reason}`);
}

async function notesOnGiven(
  assignment: Assignment,
  files: FileEntry[],
  reader: Reader,
): Promise<Note[]> {
  const notes: Note[] = [];
  for (const path of Object.keys(givenFilesOf(assignment))) {
    const copy = candidatesFor(path, files, Object.keys(assignment.starter))
      .toSorted((a, b) => depthOf(a.path) - depthOf(b.path))
      .at(0);
    if (!copy) continue;
    if (
      copy.size > MAX_FILE_BYTES ||
      !isUntouched(assignment, path, (await reader.read(copy)).text)
    ) {
      notes.push({
        kind: "remark",
        text: `${copy.path} was changed, but the checks use the given ${path}`,
      });
    }
  }
  return notes;
}

function nothingToGrade(codeFiles: string[], entries: readonly Entry[]): InputError {
  const paths = filesAmong(entries).map(({ path }) => path);
  const java = paths.find((path) => /\.(java|class|jar)$/i.test(path));
  const ignored = refusals(entries).map((text) => `Ignored ${text}.`);
  let found = ignored.length > 0 ? "" : "No files were handed in.";
  if (paths.length > 0) found = `Found only ${listOnce(paths)}.`;
  if (java) found = `${java} is Java, and this assignment is in TypeScript.`;
  const missing = `${codeFiles.join(", ")} ${codeFiles.length > 1 ? "are" : "is"} missing.`;
  return new InputError([missing, found, ...ignored].filter(Boolean).join(" "));
}

function listOnce(names: string[]): string {
  return shortList([...new Set(names)], MAX_LISTED);
}
