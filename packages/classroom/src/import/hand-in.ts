// Takes in one student's uploads.
import { posix } from "node:path";
import type { Entry } from "@bingo-kit/archive";
import { decodeText } from "@bingo-kit/files";
import { takeIn, type History } from "@bingo-kit/intake";
import type { Assignment, Note } from "@bingo-kit/judge";
import { InputError, messageOf } from "@bingo-kit/text";
import { plainFolder } from "../platforms/plain-folder.ts";
import type { Owner, Platform } from "../platforms/platform.ts";
import type { Skipped } from "../results.ts";
import type { HandIn } from "../store/store.ts";
import type { Item } from "./download.ts";

const MAX_RECEIPT_BYTES = 100_000;
/** Nothing at all, or the way that RTF, PDF and Word files begin. */
const NOT_CODE = /^(\s*$|\{\\rtf|%PDF|PK\p{Cc})/u;

type Content = Pick<HandIn, "submission" | "problem">;

/** The latest attempt that holds code counts. `skipped` are the items that are not part of it. */
export async function takeHandIn(
  assignment: Assignment,
  items: readonly Item[],
  platform: Platform,
): Promise<{ handIn: HandIn; skipped: Skipped[] }> {
  const times = [...new Set(items.map(({ upload }) => upload.time))].sort().reverse();
  const attempts = times.map((time) => items.filter(({ upload }) => upload.time === time));
  let [chosen] = attempts;
  let content = await contentOf(assignment, chosen);
  const notes: Note[] = [];
  for (const attempt of attempts.slice(1)) {
    if (content.submission) break;
    const earlier = await contentOf(assignment, attempt);
    if (!earlier.submission) continue;
    const why = content.problem ?? "it has no file";
    notes.push({
      kind: "doubt",
      text: `an earlier attempt was graded, as the last one could not be: ${why}`,
    });
    [chosen, content] = [attempt, earlier];
  }
  if (attempts.length > 1 && chosen === attempts[0])
    notes.push({ kind: "remark", text: "only the latest attempt was graded" });
  if (platform === plainFolder && items.length > 1)
    notes.push({
      kind: "doubt",
      text: `found both ${items.map(({ name }) => name).join(" and ")}`,
    });
  content.submission?.notes.unshift(...notes);

  const uploads = chosen.map(({ upload }) => upload);
  const { id, name } = (await ownerByReceipt(chosen, platform)) ?? uploads[0];
  const feedbackNames = uploads.flatMap(({ feedbackName }) => feedbackName ?? []);
  const handIn: HandIn = {
    id,
    name,
    late: uploads.some(({ late }) => late),
    time: uploads[0].time,
    ...content,
    doubts: [],
    feedbackName: feedbackNames.find((one) => /\.(zip|html)$/.test(one)) ?? feedbackNames.at(0),
  };
  const unused = items.filter((item) => item.upload.isReceipt === true || !chosen.includes(item));
  const skipped = unused.map(({ name: path, upload }) => ({
    path,
    reason: upload.isReceipt ? "the platform's receipt" : "another attempt counts",
  }));
  return { handIn, skipped };
}

async function contentOf(assignment: Assignment, attempt: readonly Item[]): Promise<Content> {
  const entries = attempt.filter(({ upload }) => !upload.isReceipt).flatMap(entriesOf);
  if (entries.length === 0) return {};
  try {
    const submission = await takeIn(assignment, entries, preferenceAmong(attempt, assignment));
    // A failed upload or a renamed document is for a person to follow up, and earns no zero.
    const code = Object.entries(submission.files).filter(([path]) => path.endsWith(".ts"));
    if (!code.every(([, text]) => NOT_CODE.test(text))) return { submission };
    return { problem: `${code[0][0]} is empty, or is a document rather than code` };
  } catch (error) {
    if (error instanceof InputError) return { problem: messageOf(error) };
    throw error;
  }
}

/** A file under the very name that was asked for beats a copy. Otherwise the later upload wins. */
function preferenceAmong(attempt: readonly Item[], { studentFiles }: Assignment): History {
  const isExact = (file: string): number =>
    Number(/\.zip$/i.test(file) || studentFiles.some((path) => posix.basename(path) === file));
  const numbered = attempt.flatMap(({ upload: { file, fileNumber } }) =>
    fileNumber === undefined ? [] : { file, fileNumber },
  );
  numbered.sort((a, b) => isExact(a.file) - isExact(b.file) || a.fileNumber - b.fileNumber);
  return { names: numbered.map(({ file }) => file), replaced: [] };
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
