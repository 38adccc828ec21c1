// Takes in one student's uploads.
import { posix } from "node:path";
import {
  takeIn,
  takeInWithSources,
  type Assignment,
  type Files,
  type Note,
  type Submission,
} from "@bingo-kit/assignment";
import { decodeText, InputError, messageOf, type Entry } from "@bingo-kit/basics";
import { dequal } from "dequal";
import type { Concern } from "../concerns/concern.ts";
import { plainFolder } from "../platforms/plain-folder.ts";
import type { Owner, Platform } from "../platforms/platform.ts";
import type { Skipped } from "../results.ts";
import type { HandIn } from "../store/store.ts";
import type { Item } from "./download.ts";

const MAX_RECEIPT_BYTES = 100_000;
/** Nothing at all, or the way that RTF, PDF and Word files begin. */
const NOT_CODE = /^(\s*$|\{\\rtf|%PDF|PK\p{Cc})/u;

interface Content extends Pick<HandIn, "submission" | "problem"> {
  /** The uploaded files that the submission was read from. */
  sources?: string[];
  isMerged?: true;
}

/** The newest of each file counts. `skipped` are the items that are no part of that. */
export async function takeHandIn(
  assignment: Assignment,
  items: readonly Item[],
  platform: Platform,
): Promise<{ handIn: HandIn; skipped: Skipped[] }> {
  const times = [...new Set(items.map(({ upload }) => upload.time))].sort();
  const attempts = times.map((time) => items.filter(({ upload }) => upload.time === time));
  let content: Content = {};
  let chosen: Item[] = [];
  let time: HandIn["time"];
  let unusable: Content | undefined;
  for (const attempt of attempts) {
    const own = await contentOf(assignment, attempt);
    unusable = !own.submission && content.submission ? own : undefined;
    if (unusable) continue;
    const next =
      own.submission && content.submission
        ? await merged(assignment, content.submission, own.submission)
        : own;
    // The same files again are no new work, and must not make it late.
    const isSame = next.submission && dequal(next.submission.files, content.submission?.files);
    content = next;
    chosen = next.isMerged ? [...attempt, ...chosen] : attempt;
    if (!isSame) time = attempt[0].upload.time;
  }
  const notes: Note[] = [];
  if (unusable)
    notes.push({
      kind: "doubt",
      text: `an earlier attempt was graded, as the last one could not be: ${unusable.problem ?? "it has no file"}`,
      isChoice: true,
    });
  else if (attempts.length > 1)
    notes.push({
      kind: "remark",
      text: content.isMerged
        ? "the last attempt lacked some files, so the newest of each file was graded"
        : "only the latest attempt was graded",
      isChoice: content.isMerged,
    });
  if (platform === plainFolder && items.length > 1)
    notes.push({
      kind: "doubt",
      text: `found both ${items.map(({ name }) => name).join(" and ")}`,
      isChoice: true,
    });
  content.submission?.notes.unshift(...notes);

  if (platform.timeOf && content.sources)
    time = await platform.timeOf(chosen[0].name, content.sources);

  const uploads = chosen.map(({ upload }) => upload);
  const { id, name } = (await ownerByReceipt(chosen, platform)) ?? uploads[0];
  const feedbackNames = uploads.flatMap(({ feedbackName }) => feedbackName ?? []);
  const handIn: HandIn = {
    id,
    name,
    late: uploads.some(({ late }) => late),
    time,
    submission: content.submission,
    problem: content.problem,
    group: uploads[0].group,
    email: uploads[0].email,
    concerns: concernsAbout(items),
    feedbackName: feedbackNames.find((one) => /\.(zip|html)$/.test(one)) ?? feedbackNames.at(0),
  };
  const unused = items.filter((item) => item.upload.isReceipt === true || !chosen.includes(item));
  const skipped = unused.map(({ name: path, upload }) => ({
    path,
    reason: upload.isReceipt ? "the platform's receipt" : "another attempt counts",
  }));
  return { handIn, skipped };
}

function concernsAbout(items: readonly Item[]): Concern[] {
  const all = items.flatMap(({ upload }) => upload.concern ?? []);
  return all.filter((concern, at) => all.findIndex((other) => dequal(other, concern)) === at);
}

/** The later work, with whatever it needs and lacks from the earlier. */
async function merged(
  assignment: Assignment,
  earlier: Submission,
  later: Submission,
): Promise<Content> {
  const { files, notes } = await takeIn(
    assignment,
    entriesOfFiles({ ...earlier.files, ...later.files }),
  );
  return dequal(files, later.files)
    ? { submission: later }
    : { submission: { ...later, files, notes }, isMerged: true };
}

function entriesOfFiles(files: Files): Entry[] {
  return Object.entries(files).map(([path, text]) => {
    const bytes = Buffer.from(text);
    return { kind: "file", path, size: bytes.length, read: () => Promise.resolve(bytes) };
  });
}

async function contentOf(assignment: Assignment, attempt: readonly Item[]): Promise<Content> {
  const entries = attempt
    .filter(({ upload }) => !upload.isReceipt && !upload.isWithheld)
    .flatMap(entriesOf);
  if (entries.length === 0) return {};
  try {
    const { submission, sources } = await takeInWithSources(
      assignment,
      entries,
      preferenceAmong(attempt, assignment),
    );
    // A failed upload or a renamed document is for a person to follow up, and earns no zero.
    const code = Object.entries(submission.files).filter(([path]) => path.endsWith(".ts"));
    if (!code.every(([, text]) => NOT_CODE.test(text)))
      return { submission, sources: sources.map(outermostFileOf) };
    return { problem: `${code[0][0]} is empty, or is a document rather than code` };
  } catch (error) {
    if (error instanceof InputError) return { problem: messageOf(error) };
    throw error;
  }
}

/** What was read from work.zip/src/Bingo.ts was uploaded as work.zip. */
function outermostFileOf(path: string): string {
  return path.replace(/(\.zip)\/.*/is, "$1");
}

/** A file under the very name that was asked for beats a copy. Otherwise the later upload wins. */
function preferenceAmong(attempt: readonly Item[], { studentFiles }: Assignment): string[] {
  const isExact = (file: string): number =>
    Number(/\.zip$/i.test(file) || studentFiles.some((path) => posix.basename(path) === file));
  const numbered = attempt.flatMap(({ upload: { file, fileNumber } }) =>
    fileNumber === undefined ? [] : { file, fileNumber },
  );
  numbered.sort((a, b) => isExact(a.file) - isExact(b.file) || a.fileNumber - b.fileNumber);
  return numbered.map(({ file }) => file);
}

function entriesOf({ entries, upload: { file } }: Item): Entry[] {
  return entries
    .map((entry) => ({ ...entry, path: [file, entry.path].filter(Boolean).join("/") }))
    .filter(({ path }) => path !== "");
}

async function ownerByReceipt(
  items: readonly Item[],
  platform: Platform,
): Promise<Owner | undefined> {
  const receipt = items.find(({ upload }) => upload.isReceipt);
  const entry = receipt?.entries[0];
  if (!receipt || entry?.kind !== "file" || entry.size > MAX_RECEIPT_BYTES) return undefined;
  return platform.readReceipt?.(await entry.read().then(decodeText, () => ""), receipt.name);
}
