// Decides whose work each hand-in is.
import { InputError } from "@bingo-kit/text";
import type { Concern } from "../concerns/concern.ts";
import type { Enrolled, Match, Platform } from "../platforms/platform.ts";
import type { HandIn } from "../store/store.ts";
import type { Export } from "./read-gradebook.ts";

/** Gives each of the gradebook's students their hand-in, and keeps those that are nobody's. */
export function withRoster(
  handIns: readonly HandIn[],
  platform: Platform,
  gradebook: Export,
): HandIn[] {
  const { roster, sheet } = gradebook;
  const isOwn = platform.name === gradebook.platform;
  if (!isOwn && !platform.hasPortableIds) {
    throw new InputError(
      `${sheet.path}: this is from ${gradebook.platform}, but the download is from ${platform.name}`,
    );
  }

  const kind = isOwn ? 0 : commonestKindOfId(handIns, roster);
  const idOf = ({ ids }: Enrolled): string => ids[kind] || (ids.find(Boolean) ?? "");
  const matches =
    (isOwn ? platform.match?.(handIns, gradebook) : undefined) ??
    handIns.map(({ id, email = "" }): Match => {
      const exact = roster.filter((student) => idOf(student) === id);
      // An email address is one person's, whichever column holds it.
      const isAddress = (one: string): boolean =>
        [id, email].some((own) => own.includes("@") && own.toLowerCase() === one.toLowerCase());
      const members = exact.length > 0 ? exact : roster.filter(({ ids }) => ids.some(isAddress));
      return members.length > 1 ? { members: [], doubt: "two rows have this id" } : { members };
    });
  if (matches.every(({ members, doubt }) => members.length === 0 && !doubt)) {
    throw new InputError(
      `${sheet.path}: none of the download's students is in it, such as the one with the id "${handIns[0].id}". Is it for another class?`,
    );
  }

  const rosterIds = new Set(roster.map(idOf));
  const present = handIns.flatMap((handIn, index): HandIn[] => {
    const { members, group, doubt } = matches[index];
    if (members.length === 0) return [unplaced(handIn, rosterIds, doubt)];
    return members.map((enrolled) => {
      const id = group === undefined ? handIn.id : idOf(enrolled);
      const time = handIn.time ?? enrolled.time;
      return {
        ...handIn,
        id,
        name: enrolled.name || handIn.name,
        group: group ?? handIn.group,
        time,
        enrolled,
      };
    });
  });
  const placed = new Set(matches.flatMap(({ members }) => members));
  const absent = roster.filter((student) => !placed.has(student) && !student.isTestStudent);
  const taken = new Set(present.map(({ id }) => id));
  return [
    ...present,
    ...absent.map((enrolled) => {
      const id = unusedId(idOf(enrolled), taken);
      return { id, name: enrolled.name || id, late: false, concerns: [], enrolled };
    }),
  ];
}

/** It must not keep an id that is somebody else's, or their marks would become its own. */
function unplaced(handIn: HandIn, rosterIds: ReadonlySet<string>, why?: string): HandIn {
  const id = rosterIds.has(handIn.id) ? `${handIn.name}_${handIn.id}` : handIn.id;
  const concern: Concern = why ? { kind: "unknown-owner", why } : { kind: "not-in-gradebook" };
  return { ...handIn, id, concerns: [...handIn.concerns, concern] };
}

function unusedId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  while (taken.has(id)) id = `#${id}`;
  taken.add(id);
  return id;
}

function commonestKindOfId(handIns: readonly HandIn[], roster: readonly Enrolled[]): number {
  const inDownload = new Set(handIns.map(({ id }) => id));
  const matches = (kind: number): number =>
    roster.filter(({ ids }) => inDownload.has(ids[kind])).length;
  return [...(roster.at(0)?.ids.keys() ?? [0])].sort((a, b) => matches(b) - matches(a))[0];
}
