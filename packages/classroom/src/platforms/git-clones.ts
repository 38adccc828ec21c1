// A folder of git clones named <assignment>-<username>, and a roster that says who each username is.
import fs from "node:fs";
import { join } from "node:path";
import { InputError } from "@bingo-kit/text";
import { groupBy } from "../group-by.ts";
import { cellOf, columnOf, readSheet, type Row } from "../sheets/sheet.ts";
import type { LocalTime, Owner, Platform, Upload } from "./platform.ts";

const TITLES = {
  id: ["identifier", "roster_identifier", "id"],
  username: ["github_username", "username"],
};

interface Member extends Owner {
  /** What their clone's name ends in, in lower case. */
  ending: string;
  group?: string;
}

export async function gitClones(
  rosterPath: string,
  folder: string,
  names: readonly string[],
): Promise<Platform> {
  const everyone = readRoster(rosterPath);
  const byEnding = groupBy(
    everyone.filter(({ ending }) => ending),
    ({ ending }) => ending,
  );
  // A username may hold hyphens, so the assignment's part is whichever beginning explains most clones.
  const prefixes = names.flatMap((name) =>
    [...byEnding.keys()]
      .filter((ending) => `-${name.toLowerCase()}`.endsWith(`-${ending}`))
      .map((ending) => name.slice(0, -ending.length)),
  );
  const counted = [...groupBy(prefixes, (one) => `${one.toLowerCase()}/`).values()];
  const [prefix] =
    counted.sort((a, b) => b.length - a.length || a[0].length - b[0].length).at(0) ?? [];
  if (prefixes.length === 0)
    throw new InputError(`${rosterPath}: no folder in ${folder} ends in one of its usernames`);

  const uploads = new Map<string, Upload>();
  for (const name of names.filter((one) => one.toLowerCase().startsWith(prefix.toLowerCase()))) {
    const members = byEnding.get(name.slice(prefix.length).toLowerCase());
    if (!members) continue;
    const owners = members.map(({ id, name: full }) => ({ id, name: full }));
    uploads.set(name, {
      ...owners[0],
      file: "",
      owners,
      group: members[0].group,
      time: await lastCommitIn(join(folder, name)),
    });
  }
  return {
    name: "git",
    readerFor: () => (name) => uploads.get(name),
    everyone,
    hasPortableIds: true,
  };
}

function readRoster(path: string): Member[] {
  const columnFor = (cells: string[], titles: string[]): number =>
    titles.map((title) => columnOf(cells, title)).find((at) => at >= 0) ?? -1;
  const sheet = readSheet(path, (cells) =>
    Object.values(TITLES).every((titles) => columnFor(cells, titles) >= 0),
  );
  if (!sheet)
    throw new InputError(`${path}: a roster needs the columns identifier and github_username`);
  const cell = (row: Row, titles: string[]): string => cellOf(row, columnFor(sheet.header, titles));
  const seen = new Set<string>();
  return sheet.rows.map((row) => {
    const [username, group] = [
      cell(row, TITLES.username).replace(/^@/, ""),
      cell(row, ["group_name"]),
    ];
    const id = cell(row, TITLES.id) || username;
    const keys = [`id ${id}`, username && `username ${username.toLowerCase()}`].filter(Boolean);
    const repeated = keys.find((key) => seen.has(key));
    if (repeated)
      throw new InputError(`${path}, line ${row.line}: another row has the ${repeated}`);
    for (const key of keys) seen.add(key);
    const slug = group
      .normalize("NFD")
      .replace(/[\p{M}']/gu, "")
      .replace(/\W+/g, "-")
      .replace(/^-|-$/g, "");
    return {
      id,
      name: cell(row, ["name"]) || id,
      ending: (slug || username).toLowerCase(),
      group: group || undefined,
    };
  });
}

/** Read without running git, which would obey the settings and hooks in the student's own .git. */
async function lastCommitIn(clone: string): Promise<LocalTime | undefined> {
  // The bundle has only the default export.
  const { default: git } = await import("isomorphic-git");
  const gitdir = join(clone, ".git");
  try {
    if (!fs.lstatSync(gitdir).isDirectory()) return undefined;
    const oid = await git.resolveRef({ fs, gitdir, ref: "HEAD", depth: 5 });
    const { commit } = await git.readCommit({ fs, gitdir, oid });
    return new Date(commit.committer.timestamp * 1000).toISOString().replace(".000", "");
  } catch {
    return undefined;
  }
}
