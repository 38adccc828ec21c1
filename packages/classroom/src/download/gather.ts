import type { Entry } from "@bingo-kit/archive";
import { decodeText } from "@bingo-kit/files";
import { plainName, type History } from "@bingo-kit/intake";
import type { Note } from "@bingo-kit/judge";
import type { Person, Skipped } from "../results.ts";
import type { Platform, Upload } from "./upload.ts";

const MAX_RECEIPT_BYTES = 100_000;

export interface Item {
  name: string;
  isFolder: boolean;
  /** With paths below the item. The item itself has the empty path. */
  entries: Entry[];
  upload: Upload;
}

/** One student's latest attempt. */
export interface Work extends Person {
  entries: Entry[];
  notes: Note[];
  history?: History;
  feedbackPrefix?: string;
}

/** Groups the items by student, and adds those that are not graded to `skipped`. */
export async function gatherWork(
  items: readonly Item[],
  platform: Platform,
  skipped: Skipped[],
): Promise<Work[]> {
  const byStudent = new Map<string, Item[]>();
  for (const item of items) {
    const own = byStudent.get(item.upload.id) ?? [];
    own.push(item);
    byStudent.set(item.upload.id, own);
  }

  const works: Work[] = [];
  for (const own of byStudent.values()) {
    const latest = latestOf(own, platform);
    const handedIn = latest.filter(({ upload }) => !upload.isReceipt);
    for (const { name, upload } of own.filter((item) => !handedIn.includes(item))) {
      const reason = upload.isReceipt ? "the platform's receipt" : "a later attempt replaces it";
      skipped.push({ path: name, reason });
    }

    const notes: Note[] = [];
    if (latest.length < own.length) {
      notes.push({ kind: "remark", text: "only the latest attempt was graded" });
    }
    if (platform.name === "plain folder" && own.length > 1) {
      const names = own.map(({ name }) => name).join(" and ");
      notes.push({ kind: "doubt", text: `found both ${names}` });
    }
    const { id, name, feedbackPrefix } = latest[0].upload;
    works.push({
      ...((await readReceipt(latest)) ?? { id, name }),
      late: latest.some(({ upload }) => upload.late),
      entries: handedIn.flatMap(entriesOf),
      notes,
      history: platform.name === "Canvas" ? historyOf(own, latest) : undefined,
      feedbackPrefix,
    });
  }
  return works;
}

function latestOf(items: readonly Item[], platform: Platform): Item[] {
  // Canvas numbers files, not attempts, so a file replaces only an earlier one of its own name.
  const slotOf = ({ upload }: Item): string =>
    platform.name === "Canvas" ? plainName(upload.file) : "";
  const newest = new Map<string, number>();
  for (const item of items) {
    newest.set(slotOf(item), Math.max(newest.get(slotOf(item)) ?? 0, item.upload.attempt));
  }
  return items.filter((item) => item.upload.attempt === newest.get(slotOf(item)));
}

function historyOf(own: readonly Item[], latest: readonly Item[]): History {
  const inOrder = own.toSorted((a, b) => a.upload.attempt - b.upload.attempt);
  return {
    names: inOrder.filter((item) => latest.includes(item)).map(({ upload }) => upload.file),
    replaced: inOrder
      .filter((item) => !latest.includes(item))
      .flatMap(entriesOf)
      .reverse(),
  };
}

function entriesOf({ entries, upload: { file } }: Item): Entry[] {
  return entries
    .map((entry) => ({ ...entry, path: [file, entry.path].filter(Boolean).join("/") }))
    .filter(({ path }) => path !== "");
}

/** A receipt opens with "Name: Full Name (username)", which is surer than the file's name. */
async function readReceipt(items: readonly Item[]): Promise<Omit<Person, "late"> | undefined> {
  const receipt = items.find(({ upload }) => upload.isReceipt);
  const entry = receipt?.entries[0];
  if (entry?.kind !== "file" || entry.size > MAX_RECEIPT_BYTES) return undefined;
  const text = await entry.read().then(decodeText, () => "");
  const match = /^Name: (.+) \((.+)\)/.exec(text);
  return match && receipt?.name.includes(`_${match[2]}_attempt_`)
    ? { id: match[2], name: match[1] }
    : undefined;
}
