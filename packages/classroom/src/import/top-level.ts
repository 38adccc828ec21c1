// Finds the level of a download at which each file or folder is one student's.
import { join, posix } from "node:path";
import { OTHER_ARCHIVE } from "@bingo-kit/assignment";
import { InputError, type Entry } from "@bingo-kit/basics";
import { GRADESCOPE_INDEX } from "../platforms/gradescope.ts";
import { plainFolder, readPlainName } from "../platforms/plain-folder.ts";
import type { Skipped } from "../results.ts";
import { recognise } from "./recognise.ts";

/** A file or folder at the top of the download, with all that is in it. */
export interface Top {
  name: string;
  isFolder: boolean;
  /** With paths below it. It has the empty path itself. */
  entries: Entry[];
}

export interface Level {
  /** The download's own path, or that of a folder in it. */
  path: string;
  tops: Top[];
  skipped: Skipped[];
}

/** What tells a class's folder from a student's. */
interface Known {
  /** The path of a file that every hand-in has. */
  workFile: string;
  /** The folders that one student's work has, such as src. */
  workFolders: string[];
  /** Every id in the gradebook. */
  studentIds: string[];
  hasGitRoster: boolean;
  isZip: boolean;
}

/** Zipping a class's folder puts that folder around the class, so this looks inside a lone one. */
export function topLevelOf(path: string, entries: readonly Entry[], known: Known): Level {
  const level = levelOf(path, entries);
  const [only] = level.tops;
  if (level.tops.length !== 1 || !only.isFolder) return level;
  // A platform's folder for one student is theirs, whatever they have named their files.
  if (recognise([only]) !== plainFolder || known.studentIds.includes(only.name)) return level;
  if (known.hasGitRoster && only.entries.some((entry) => entry.path === ".git")) return level;

  const inside = only.entries.filter((entry) => entry.path !== "");
  const inner = topLevelOf(join(path, only.name), inside, known);
  if (!isClass(inner, known)) return level;
  return { ...inner, skipped: [...level.skipped, ...inner.skipped] };
}

function levelOf(path: string, entries: readonly Entry[]): Level {
  const tops = new Map<string, Top>();
  const skipped: Skipped[] = [];
  for (const entry of entries) {
    const [name, ...rest] = entry.path.split("/");
    if (entry.kind === "clutter" && rest.length === 0) {
      skipped.push({ path: name, reason: "left by a tool or an operating system" });
    } else if (entry.kind === "refused" && /^(\.\.|[a-z]:|)$/i.test(name)) {
      skipped.push({ path: entry.path, reason: entry.reason, needsPerson: true });
    } else {
      const top = tops.get(name) ?? { name, isFolder: false, entries: [] };
      top.isFolder ||= rest.length > 0 || entry.kind === "folder";
      top.entries.push({ ...entry, path: rest.join("/") });
      tops.set(name, top);
    }
  }
  return { path, tops: [...tops.values()], skipped };
}

function isClass({ path, tops }: Level, known: Known): boolean {
  if (recognise(tops) !== plainFolder || tops.some(({ name }) => name === GRADESCOPE_INDEX))
    return true;
  const ids = tops.flatMap(({ name, isFolder }) => readPlainName(name, isFolder)?.id ?? []);
  if (ids.some((id) => known.studentIds.includes(id))) return true;
  const isProject = tops.some(
    ({ name }) => known.workFolders.includes(name.toLowerCase()) || /\.ts$/i.test(name),
  );
  if (isProject || ids.length < 2) return false;
  const handIns = tops.filter((top) => holdsHandIn(top, known));
  if (known.hasGitRoster || (known.isZip && handIns.length > 1)) return true;
  throw new InputError(
    `${path}: this could be one student's work, or a class with the students ${ids[0]} and ${ids[1]}. For a class, give that folder as the download, out of any zip. For one student, use the command grade, or give a folder that holds their zip.`,
  );
}

/** One student's folders of code, tests and notes do not each hold the file that was asked for. */
function holdsHandIn({ name, entries }: Top, { workFile }: Known): boolean {
  const wanted = posix.basename(workFile);
  return entries.some(({ path }) => {
    const file = posix.basename(path || name);
    return file === wanted || /\.zip$/i.test(file);
  });
}

export function mayHoldCode({ name, entries }: Top): boolean {
  return entries.some(({ kind, path }) => {
    const file = path || name;
    return kind === "refused" || /\.(ts|zip)(\.txt)?$/i.test(file) || OTHER_ARCHIVE.test(file);
  });
}
