// Decides whose work each hand-in is.
import { InputError } from "@bingo-kit/basics";
import type { Concern } from "../concerns/concern.ts";
import { groupBy } from "../group-by.ts";
import { nameKeyOf } from "../platforms/names.ts";
import type { Enrolled, Match, Platform } from "../platforms/platform.ts";
import { readingsLeft } from "../platforms/readings.ts";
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

  const kinds = isOwn ? [0] : kindsOfIdIn(handIns, roster);
  const idOf = ({ ids }: Enrolled): string => ids[kinds[0]] || (ids.find(Boolean) ?? "");
  const matches = withoutSharedRows(
    (isOwn ? platform.match?.(handIns, gradebook) : undefined) ??
      handIns.map((handIn) => {
        const match = matchById(handIn, roster, idOf, kinds);
        return isOwn ? match : withNamesake(match, handIn, roster);
      }),
  );
  if (matches.every(({ members, doubt }) => members.length === 0 && !doubt)) {
    throw new InputError(
      `${sheet.path}: none of the download's students is in it, such as the one with the id "${handIns[0].id}". Is it for another class?`,
    );
  }

  const rosterIds = new Set(roster.map(idOf));
  const present = handIns.flatMap((handIn, index): HandIn[] => {
    const { members, group, doubt, concern } = matches[index];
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
        concerns: concern ? [...handIn.concerns, concern] : handIn.concerns,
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

/** With no gradebook, only the roster of git clones says who has handed in nothing. */
export function withAbsent(handIns: readonly HandIn[], { everyone = [] }: Platform): HandIn[] {
  const present = new Set(handIns.map(({ id }) => id));
  const absent = everyone.filter(({ id }) => !present.has(id));
  return [...handIns, ...absent.map(({ id, name }) => ({ id, name, late: false, concerns: [] }))];
}

/** The id and the email address must not point to different rows. */
function matchById(
  { id, email = "" }: HandIn,
  roster: readonly Enrolled[],
  idOf: (student: Enrolled) => string,
  kinds: readonly number[],
): Match {
  // An email address is one person's, whichever column holds it.
  const addresses = [id, email].filter((one) => one.includes("@")).map((one) => one.toLowerCase());
  const byAddress = roster.filter(({ ids }) =>
    ids.some((one) => addresses.includes(one.toLowerCase())),
  );
  const exact = roster.find((student) => idOf(student) === id);
  if (!exact && byAddress.length > 1)
    return { members: [], doubt: "two rows have this email address" };
  if (!exact) return { members: byAddress };

  if (roster.some((other) => other !== exact && kinds.some((kind) => other.ids[kind] === id)))
    return { members: [], doubt: "two rows have this id" };
  if (byAddress.length > 0 && !byAddress.includes(exact))
    return {
      members: [],
      doubt: `its id is ${exact.name}'s, but its email address is ${byAddress[0].name}'s`,
    };
  return { members: [exact] };
}

/** An id from another system may be mistyped or shared, so a name that fits is for a person to look at. */
function withNamesake(match: Match, { id, name }: HandIn, roster: readonly Enrolled[]): Match {
  if (match.members.length > 0 || match.doubt || name === id) return match;
  const namesake = roster.find((student) => nameKeyOf(student.name) === nameKeyOf(name));
  return namesake ? { members: [], doubt: `${namesake.name} has this name, and other ids` } : match;
}

/** A row takes one grade, so two hand-ins that fit it are both in doubt. */
function withoutSharedRows(matches: readonly Match[]): Match[] {
  const claims = groupBy(
    matches.flatMap(({ members }) => members),
    (student) => student,
  );
  return matches.map((match) => {
    const shared = match.members.find((student) => claims.get(student)?.length !== 1);
    return shared ? { members: [], doubt: `other work fits the row of ${shared.name} too` } : match;
  });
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

/** Which of a student's ids the download may go by. The one that fits most hand-ins comes first. */
function kindsOfIdIn(handIns: readonly HandIn[], roster: readonly Enrolled[]): number[] {
  const fits = (kind: number, { id }: HandIn): boolean =>
    roster.some(({ ids }) => ids[kind] === id);
  const countFor = (kind: number): number => handIns.filter((one) => fits(kind, one)).length;
  const kinds = readingsLeft([...(roster.at(0)?.ids.keys() ?? [])], handIns, fits);
  return kinds.length > 0 ? kinds.sort((a, b) => countFor(b) - countFor(a)) : [0];
}
