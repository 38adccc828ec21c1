// What the page shows, and the changes that are on their way to the disk.
import type { Files } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import type { MarkerEntry } from "@bingo-kit/classroom/marking";
import { computed, signal } from "@preact/signals";
import type { Change } from "../changes.ts";
import { changed } from "../entry.ts";
import { Refusal } from "../refusal.ts";
import type { ClassView, Row, StudentView } from "../views.ts";
import { typedAhead } from "./comments.ts";
import { request } from "./request.ts";

const byName = (a: Row, b: Row): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

export const ORDERS = {
  "By name": byName,
  "One error cost most": (a: Row, b: Row) => b.costOfError - a.costOfError || byName(a, b),
  "Needs a person": (a: Row, b: Row) =>
    Number(b.needsPerson) - Number(a.needsPerson) || byName(a, b),
};

export const all = signal<ClassView>();
export const one = signal<StudentView>();
/** Why the class cannot be shown as it is now. */
export const problem = signal("");

/** The ids in their order. It is sorted only when asked, so that a mark does not move a student. */
const queue = signal<string[]>([]);
export const order = signal<keyof typeof ORDERS>("By name");
export const rows = computed(() => {
  const byId = new Map(all.value?.rows.map((row) => [row.id, row]));
  return [...new Set([...queue.value, ...byId.keys()])].flatMap((id) => byId.get(id) ?? []);
});
const inAddress = new URLSearchParams(location.hash.slice(1));
export const openId = signal(inAddress.get("id") ?? "");
export const current = computed(() => rows.value.find(({ id }) => id === openId.value));
/** Set while the marker has stepped off an end of the queue, where no key can mark anyone. */
export const offTheEnd = signal<"first" | "last" | undefined>(undefined);

/** The files being edited, and the hash of the fix that they began from. */
export interface Draft {
  files: Files;
  replaces?: string;
}
export const draft = signal<Draft>();

/** The oldest first. The first is being saved, unless there is a `failure`. */
export const unsaved = signal(JSON.parse(inAddress.get("unsaved") ?? "[]") as Change[]);
export const failure = signal("");
/** Saved, but not yet in what the server has told us. */
const unseen = signal<Change[]>([]);

export const ownMarks = computed(() =>
  [...unseen.value, ...unsaved.value].reduce<MarkerEntry | undefined>(
    (entry, change) =>
      "id" in change && change.kind !== "fix" && change.id === openId.value
        ? changed(entry, change)
        : entry,
    current.value?.own,
  ),
);

let latestRefresh = 0;

export async function refresh(): Promise<void> {
  const turn = ++latestRefresh;
  const seen = unseen.value;
  try {
    const view = await request<{ all: ClassView; one?: StudentView }>(
      `view?id=${encodeURIComponent(openId.value)}`,
    );
    if (turn !== latestRefresh) return;
    all.value = view.all;
    one.value = view.one;
    problem.value = "";
    unseen.value = unseen.value.filter((change) => !seen.includes(change));
  } catch (error) {
    problem.value = messageOf(error);
  }
}

export async function start(): Promise<void> {
  // Changes that were carried here leave the address, or a reload would make them again.
  showInAddress(openId.value);
  await saveAll();
  sortBy(all.value?.manual.length ? "By name" : "One error cost most");
  // A link to a student of another share must not open somebody else.
  if (!openId.value) open(rows.value.find(({ isMarked }) => !isMarked) ?? rows.value.at(0));
}

export function sortBy(name: keyof typeof ORDERS): void {
  order.value = name;
  queue.value = rows.value.toSorted(ORDERS[name]).map(({ id }) => id);
}

export function open(student: { id: string } | undefined): void {
  if (!student) return;
  openId.value = student.id;
  offTheEnd.value = undefined;
  typedAhead.value = undefined;
  showInAddress(student.id);
  void refresh();
}

function showInAddress(id: string): void {
  history.replaceState(null, "", `#id=${encodeURIComponent(id)}`);
}

export function step(by: 1 | -1): void {
  const ends = { first: -1, last: rows.value.length };
  const here = offTheEnd.value
    ? ends[offTheEnd.value]
    : rows.value.findIndex(({ id }) => id === openId.value);
  const next = here + by;
  if (next > ends.first && next < ends.last) {
    open(rows.value[next]);
  } else {
    openId.value = "";
    offTheEnd.value = by > 0 ? "last" : "first";
  }
}

const whenDropped = new WeakMap<Change, (reason: string) => void>();

/** `onDropped` is called if the server refuses the change, or the marker gives it up. */
export function save(change: Change, onDropped: (reason: string) => void): void {
  whenDropped.set(change, onDropped);
  const isIdle = unsaved.value.length === 0 || failure.value !== "";
  unsaved.value = [...unsaved.value, change];
  if (isIdle) void saveAll();
}

export async function saveAll(): Promise<void> {
  failure.value = "";
  try {
    while (unsaved.value.length > 0) {
      const [change] = unsaved.value;
      await request("save", change);
      unsaved.value = unsaved.value.slice(1);
      unseen.value = [...unseen.value, change];
    }
  } catch (error) {
    failure.value = messageOf(error);
    // Later marks need not wait behind it. One carried from another page has nobody else to report it.
    if (error instanceof Refusal && whenDropped.has(unsaved.value[0])) return dropFailedChange();
  }
  await refresh();
}

export function dropFailedChange(): Promise<void> {
  const [failed, ...rest] = unsaved.value;
  unsaved.value = rest;
  whenDropped.get(failed)?.(failure.value);
  return saveAll();
}

/** A desk that is started again has a new address, so the changes that wait are carried there. */
export function moveTo(address: string): void {
  // The browser would not load this page's own address again, and the changes would be lost.
  if (location.href.startsWith(address)) return void saveAll();
  const carried = new URLSearchParams({ id: openId.value, unsaved: JSON.stringify(unsaved.value) });
  unsaved.value = [];
  location.assign(`${address}#${carried.toString()}`);
}
