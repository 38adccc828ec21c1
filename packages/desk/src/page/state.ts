// What the page shows, and the changes that are on their way to the disk.
import { messageOf } from "@bingo-kit/basics";
import type { MarkerEntry } from "@bingo-kit/classroom/marking";
import { computed, signal } from "@preact/signals";
import type { Change } from "../changes.ts";
import { changed } from "../entry.ts";
import type { ClassView, Row, StudentView } from "../views.ts";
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
  await saveAll();
  sortBy(all.value?.manual.length ? "By name" : "One error cost most");
  // A link to a student of another share must not open somebody else.
  if (!openId.value) open(rows.value.find(({ isMarked }) => !isMarked) ?? rows.value.at(0));
}

export function sortBy(name: keyof typeof ORDERS): void {
  order.value = name;
  queue.value = rows.value.toSorted(ORDERS[name]).map(({ id }) => id);
}

export function open(row: Row | undefined): void {
  if (!row) return;
  openId.value = row.id;
  history.replaceState(null, "", `#id=${encodeURIComponent(row.id)}`);
  void refresh();
}

export function step(by: number): void {
  open(rows.value[rows.value.findIndex(({ id }) => id === openId.value) + by]);
}

/** For each change, all that one action made. */
const actionOf = new WeakMap<Change, Change[]>();

export function save(...changes: Change[]): void {
  for (const change of changes) actionOf.set(change, changes);
  const isIdle = unsaved.value.length === 0 || failure.value !== "";
  unsaved.value = [...unsaved.value, ...changes];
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
  }
  await refresh();
}

export function dropFailedChange(): void {
  const [failed, ...rest] = unsaved.value;
  unsaved.value = rest.filter((change) => !actionOf.get(failed)?.includes(change));
  void saveAll();
}

/** A desk that is started again has a new address, so the changes that wait are carried there. */
export function moveTo(address: string): void {
  const carried = new URLSearchParams({ id: openId.value, unsaved: JSON.stringify(unsaved.value) });
  unsaved.value = [];
  location.assign(`${address}#${carried.toString()}`);
}
