// Writes the markers' files. Each function returns only once its change is on the disk.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  fixFolder,
  hashOfFiles,
  markerPath,
  readMarkerFile,
  readRubric,
  rubricPath,
  type ClassFolder,
  type MarkerFile,
  type Work,
} from "@bingo-kit/classroom/marking";
import { explainFileError, readText, writeFileAtomically } from "@bingo-kit/files";
import { MAX_FILE_BYTES } from "@bingo-kit/intake";
import type { Assignment, Files } from "@bingo-kit/judge";
import { formatSize, InputError } from "@bingo-kit/text";
import { dequal } from "dequal";
import { lock } from "proper-lockfile";
import { parseDocument, stringify } from "yaml";
import type { Change, StudentChange } from "./changes.ts";
import { changed } from "./entry.ts";

/** The lock of a desk that was killed is taken over within these tries. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 80, factor: 1, minTimeout: 100 },
};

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
    throw explainFileError(path, error);
  }
}

export function readOwnMarks(folder: string, marker: string): MarkerFile {
  const path = markerPath(folder, marker);
  return existsSync(path) ? readMarkerFile(path) : { formatVersion: 1, marker, students: [] };
}

export function saveMark(folder: string, marker: string, change: StudentChange): Promise<void> {
  return update(markerPath(folder, marker), () => {
    const file = readOwnMarks(folder, marker);
    const entry = changed(
      file.students.find(({ id }) => id === change.id),
      change,
    );
    const isEmpty = entry.items.length + entry.comments.length === 0 && !entry.deduction;
    const students = [
      ...file.students.filter(({ id }) => id !== change.id),
      ...(isEmpty ? [] : [entry]),
    ];
    return `${JSON.stringify({ ...file, students }, null, 1)}\n`;
  });
}

/** Only what differs from the student's own files, which are all that can be fixed. */
export function fixOf({ submission }: Work, files: Files): Files {
  const own = new Map(Object.entries(submission?.files ?? {}));
  for (const [path, text] of Object.entries(files)) {
    if (!own.has(path)) throw new InputError(`${path} is not one of this student's files`);
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new InputError(`${path} is larger than ${formatSize(MAX_FILE_BYTES)}`);
  }
  return Object.fromEntries(Object.entries(files).filter(([path, text]) => text !== own.get(path)));
}

export function saveFix(
  { path: folder, imported }: ClassFolder,
  work: Work,
  change: Change & { kind: "fix" },
): void {
  const fix = fixOf(work, change.files);
  const present = work.fix && hashOfFiles(work.fix);
  if (present !== change.replaces && !dequal(work.fix ?? {}, fix))
    throw new InputError("someone else has changed this student's fix. Look at theirs first.");
  const fileOf = (id: string, path: string): string => join(fixFolder(folder, imported, id), path);
  for (const [path, text] of Object.entries(fix))
    writeFileAtomically(fileOf(work.id, path), text, { flush: true });
  for (const id of work.team) {
    const replaced = Object.keys(work.fix ?? {}).filter((path) => id !== work.id || !(path in fix));
    for (const path of replaced) rmSync(fileOf(id, path), { force: true });
  }
}

export function saveRubricItem(
  { path: folder, imported }: ClassFolder,
  { item, replaces }: Change & { kind: "rubric" },
): Promise<void> {
  const path = rubricPath(folder);
  return update(path, () => {
    const items = readRubric(folder, imported.assignment);
    const at = items.findIndex(({ id }) => id === item.id);
    if (at >= 0 && !dequal(items[at], replaces) && !dequal(items[at], item))
      throw new InputError("someone else has changed this item. Look at theirs first.");
    if (item.for !== undefined && !imported.assignment.manual.some(({ id }) => id === item.for))
      throw new InputError(`"${item.for}" is no manual item of this assignment`);
    // As a document, so that comments in the file stay.
    const document = parseDocument(readText(path, MAX_FILE_BYTES));
    document.setIn(["items", at >= 0 ? at : items.length], document.createNode(item));
    return document.toString();
  });
}

export function startRubric(folder: string, { rubric, manual }: Assignment): void {
  if (existsSync(rubricPath(folder))) return;
  const items = [
    ...manual.flatMap(({ id, maxPoints }) => [
      { id: `${id}-complete`, for: id, points: 0, comment: "Complete." },
      { id: `${id}-missing`, for: id, points: -maxPoints, comment: "Missing." },
    ]),
    { id: "style", points: -2, comment: "Names or layout make the code hard to read." },
  ];
  writeFileAtomically(rubricPath(folder), rubric ?? stringify({ formatVersion: 1, items }));
}
