// Writes the markers' files. Each function returns only once its change is on the disk.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { MAX_FILE_BYTES, type Files } from "@bingo-kit/assignment";
import { formatSize, InputError } from "@bingo-kit/basics";
import { errorCode, explainFileError, readText, writeFileAtomically } from "@bingo-kit/basics/node";
import {
  hashOfFiles,
  markerPath,
  readMarkerFile,
  readRubric,
  rubricPath,
  type ClassFolder,
  type MarkerEntry,
  type MarkerFile,
  type Work,
} from "@bingo-kit/classroom/marking";
import { dequal } from "dequal";
import { lock } from "proper-lockfile";
import { parseDocument, type YAMLSeq } from "yaml";
import type { Change, RubricChange } from "./changes.ts";
import type { DeskOptions } from "./desk.ts";
import { Refusal } from "./refusal.ts";

/** The lock of a desk that was killed is taken over within these tries. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 80, factor: 1, minTimeout: 100 },
};

/** A lock that is dated ahead never looks stale, and one that a drive has put a file in cannot be removed. */
const STUCK_LOCK = ["ELOCKED", "ENOTEMPTY"];

/** Another desk may be changing the same file. */
async function update(path: string, newText: () => string): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const release = await lock(path, LOCKING);
    try {
      writeFileAtomically(path, newText(), { flush: true });
    } finally {
      await release();
    }
  } catch (error) {
    if (STUCK_LOCK.includes(errorCode(error) ?? ""))
      throw new InputError(
        `${path} is locked. If no other desk is saving, delete the folder ${path}.lock, and try again.`,
      );
    throw explainFileError(path, error);
  }
}

export function readOwnMarks({ folder, marker }: DeskOptions): MarkerFile {
  const path = markerPath(folder, marker);
  return existsSync(path) ? readMarkerFile(path) : { formatVersion: 2, marker, students: [] };
}

export function saveEntry(
  options: DeskOptions,
  id: string,
  change: (entry?: MarkerEntry) => MarkerEntry,
): Promise<void> {
  return update(markerPath(options.folder, options.marker), () => {
    const file = readOwnMarks(options);
    const entry = change(file.students.find((one) => one.id === id));
    const { items, comments, withdrawn = [], fix, deduction, kept } = entry;
    const isEmpty =
      items.length + comments.length + withdrawn.length === 0 && !(fix ?? deduction ?? kept);
    const students = [...file.students.filter((one) => one.id !== id), ...(isEmpty ? [] : [entry])];
    return `${JSON.stringify({ ...file, formatVersion: 2, students }, null, 1)}\n`;
  });
}

/** Only what differs from the student's own files, which are all that can be fixed. */
export function fixOf({ submission }: Work, files: Files): Files {
  const own = new Map(Object.entries(submission?.files ?? {}));
  for (const [path, text] of Object.entries(files)) {
    if (!own.has(path)) throw new Refusal(`${path} is not one of this student's files`);
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new Refusal(`${path} is larger than ${formatSize(MAX_FILE_BYTES)}`);
  }
  return Object.fromEntries(Object.entries(files).filter(([path, text]) => text !== own.get(path)));
}

/** The fix, its deduction, its work and the fixes that it replaces all go into one file at once. */
export async function saveFix(
  options: DeskOptions,
  work: Work,
  change: Change & { kind: "fix" },
): Promise<void> {
  const files = fixOf(work, change.files);
  if (work.hash !== change.work)
    throw new Refusal("the student's work has changed since you opened it");
  const { replaces = {} } = change;
  const present = work.fix ?? {};
  const isSeen =
    typeof replaces === "string"
      ? replaces === hashOfFiles(present)
      : dequal(fixOf(work, replaces), present);
  if (!isSeen && !dequal(present, files))
    throw new Refusal("someone else has changed this student's fix. Look at theirs first.");
  const isRemoval = Object.keys(files).length === 0;
  await saveEntry(options, work.id, (entry) => ({
    id: work.id,
    work: work.hash,
    items: [],
    comments: [],
    ...entry,
    fix: isRemoval ? undefined : { key: randomUUID(), work: work.hash, files },
    deduction: isRemoval ? undefined : change.deduction,
    withdrawn: [...(entry?.withdrawn ?? []), ...work.agreed.fixes.map(({ key }) => key)],
  }));
}

export function saveRubric(
  { path: folder, imported }: ClassFolder,
  change: RubricChange,
): Promise<void> {
  const path = rubricPath(folder);
  const { item } = change;
  const seen = change.kind === "rubric" ? change.replaces : item;
  return update(path, () => {
    const items = readRubric(folder, imported.assignment);
    const at = items.findIndex(({ id }) => id === item.id);
    if (at >= 0 && !dequal(items[at], seen) && !dequal(items[at], item))
      throw new Refusal("someone else has changed this item. Look at theirs first.");
    if (item.for !== undefined && !imported.assignment.manual.some(({ id }) => id === item.for))
      throw new Refusal(`"${item.for}" is no manual item of this assignment`);
    // As a document, so that comments in the file stay.
    const document = parseDocument(readText(path, MAX_FILE_BYTES));
    if (items.length === 0) document.set("items", document.createNode([]));
    const nodes = (document.get("items") as YAMLSeq).items;
    if (at >= 0) nodes.splice(at, 1);
    if (change.kind === "rubric")
      nodes.splice(at >= 0 ? at : (change.position ?? nodes.length), 0, document.createNode(item));
    return document.toString({ lineWidth: 0 });
  });
}
