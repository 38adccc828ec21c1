// A folder of git clones, each named <assignment>-<username> or <assignment>-<group>.
import { join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import type { Concern } from "../concerns/concern.ts";
import { groupBy } from "../group-by.ts";
import { readRoster, type Member } from "./git-roster.ts";
import { lastChangeIn } from "./git-time.ts";
import type { Owner, Platform, Upload } from "./platform.ts";
import { readingsLeft } from "./readings.ts";

interface Clones {
  folder: string;
  names: readonly string[];
  rosterPath: string;
  assignmentId: string;
}

/** A student or a group that may have a clone. */
interface Party {
  /** What that clone's name would end in, in lower case. */
  ending: string;
  owners: Owner[];
  group?: string;
}

/** All of it that is needed once the class is imported. */
export const GIT_CLONES = {
  name: "git",
  withoutTimes: "the clone's history cannot be read, or lacks the graded files as they are now",
};

export function gitClones(clones: Clones): Platform {
  const members = readRoster(clones.rosterPath);
  const byEnding = groupBy(partiesAmong(members), ({ ending }) => ending);
  const prefix = prefixOf(clones, new Set(byEnding.keys()));

  const partiesOf = (name: string): Party[] =>
    name.toLowerCase().startsWith(prefix)
      ? (byEnding.get(name.slice(prefix.length).toLowerCase()) ?? [])
      : [];
  const ownersOf = (name: string): Owner[] => [
    ...new Set(partiesOf(name).flatMap(({ owners }) => owners)),
  ];

  const numbered = numberedAmong(clones.names.filter((name) => ownersOf(name).length > 0));

  function concernAbout(name: string): Concern | undefined {
    const parties = partiesOf(name);
    const owners = ownersOf(name);
    if (parties.some((party) => party.owners.length < owners.length)) {
      const claimants = parties.map((party) => party.group ?? party.owners[0].name);
      return { kind: "shared-clone", name, claimants };
    }
    const pair = numbered.find(({ first, second }) => name === first || name === second);
    if (pair) return { kind: "numbered-clone", ...pair };
    const names = clones.names.filter((other) =>
      ownersOf(other).some((one) => owners.includes(one)),
    );
    return names.length > 1 ? { kind: "several-clones", names } : undefined;
  }

  function readName(name: string, isFolder: boolean): Upload | undefined {
    const owners = ownersOf(name);
    if (!isFolder || owners.length === 0) return undefined;
    const upload = { ...owners[0], file: "", owners };
    const concern = concernAbout(name);
    if (concern) return { ...upload, concern, isWithheld: true };
    return { ...upload, group: partiesOf(name)[0].group };
  }

  return {
    ...GIT_CLONES,
    readerFor: () => readName,
    timeOf: (name, gradedPaths) => lastChangeIn(join(clones.folder, name), gradedPaths),
    everyone: members.map(({ owner }) => owner),
    hasPortableIds: true,
  };
}

/** GitHub would name bo's second repository grid-bo-1, just as it names the first of the student bo-1. */
function numberedAmong(names: readonly string[]): { first: string; second: string }[] {
  return names
    .map((second) => ({ first: second.replace(/-\d+$/, ""), second }))
    .filter(({ first, second }) => first !== second && names.includes(first));
}

/** A roster may list groups although this assignment is done alone, so both are looked for. */
function partiesAmong(members: Member[]): Party[] {
  const groups = [...groupBy(members, ({ group }) => group)].map(([group, own]) => ({
    ending: slugOf(group),
    owners: own.map(({ owner }) => owner),
    group,
  }));
  const students = members.map(({ username, owner }) => ({ ending: username, owners: [owner] }));
  return [...groups, ...students].filter(({ ending }) => ending !== "");
}

/** A group's name, as GitHub writes it in a repository's. */
function slugOf(group: string): string {
  return group
    .normalize("NFD")
    .replace(/[\p{M}']/gu, "")
    .replace(/\W+/g, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();
}

/** What this assignment's clones begin with. A username may hold hyphens, so each is tried. */
function prefixOf(clones: Clones, endings: ReadonlySet<string>): string {
  const { folder, rosterPath, assignmentId } = clones;
  const names = clones.names.map((name) => name.toLowerCase());
  const beginnings = names.flatMap((name) => [
    "",
    ...Array.from(name.matchAll(/-/g), ({ index }) => name.slice(0, index + 1)),
  ]);
  const explains = (prefix: string, name: string): boolean =>
    name.startsWith(prefix) && endings.has(name.slice(prefix.length));
  const prefixes = readingsLeft([...new Set(beginnings)], names, explains);
  if (prefixes.length === 0)
    throw new InputError(
      `${rosterPath}: no folder in ${folder} ends in one of its usernames or groups`,
    );
  if (prefixes.length === 1) return prefixes[0];

  const ours = prefixes.filter((prefix) => `-${prefix}`.endsWith(`-${assignmentId}-`));
  if (ours.length === 1) return ours[0];
  const forms = prefixes.map((prefix) => `${prefix}<username>`).join(" and ");
  throw new InputError(
    `${folder}: its clones fit ${forms}. Keep only this assignment's in it, or rename those to ${assignmentId}-<username>.`,
  );
}
