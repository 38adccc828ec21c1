import { isAbsolute, relative, sep } from "node:path";
import { listFiles, type Entry } from "@bingo-kit/archive";
import { InputError } from "@bingo-kit/text";
import type { Skipped } from "../results.ts";
import { gatherWork, type Item, type Work } from "./gather.ts";
import { PLAIN_FOLDER, platformsFor } from "./platforms.ts";
import type { Platform } from "./upload.ts";

/** For the whole class. Each student's work has far lower limits of its own. */
const MAX_ENTRIES = 500_000;

export interface Download {
  platform: Platform["name"];
  works: Work[];
  skipped: Skipped[];
  close(): void;
}

/** A file or folder at the top of the download, with all that is in it. */
type Top = Omit<Item, "upload">;

export async function openDownload(
  path: string,
  outFolder: string,
  rosterIds: ReadonlySet<string>,
): Promise<Download> {
  const inside = relative(path, outFolder).replaceAll(sep, "/");
  if (inside === "") throw new InputError(`${path}: --out must be another folder than this`);
  const isOurs = (entry: Entry): boolean =>
    !isAbsolute(inside) && `${entry.path}/`.startsWith(`${inside}/`);

  const listing = await listFiles(path, MAX_ENTRIES);
  const { tops, skipped } = topLevelOf(listing.entries.filter((entry) => !isOurs(entry)));
  const platform = recognise(tops, rosterIds);

  const items: Item[] = [];
  for (const top of tops) {
    const upload = platform.read(top.name, top.isFolder);
    if (upload) items.push({ ...top, upload });
    else if (platform.name === "Brightspace" && top.name === "index.html") {
      skipped.push({ path: top.name, reason: "the platform's own index" });
    } else {
      skipped.push({ path: top.name, reason: whyUnplaced(top, platform), needsPerson: true });
    }
  }
  if (items.length === 0) {
    listing.close();
    throw new InputError(
      `${path}: no students' work was found. Give a download from Canvas, Moodle, Blackboard or Brightspace, or a folder with a folder or zip for each student.`,
    );
  }
  const works = await gatherWork(items, platform, skipped);
  return { platform: platform.name, works, skipped, close: () => listing.close() };
}

function topLevelOf(entries: readonly Entry[]): { tops: Top[]; skipped: Skipped[] } {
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

  const [only] = tops.values();
  if (tops.size !== 1 || !only.isFolder) return { tops: [...tops.values()], skipped };
  // Zipping a class's folder puts that folder around the class.
  const inner = topLevelOf(only.entries.filter(({ path }) => path !== ""));
  if (!looksLikeClass(inner.tops)) return { tops: [only], skipped };
  return { tops: inner.tops, skipped: [...skipped, ...inner.skipped] };
}

function looksLikeClass(tops: Top[]): boolean {
  if (recognise(tops, new Set()) !== PLAIN_FOLDER) return true;
  const isProject = tops.some(({ name }) => /^src$|\.ts$/i.test(name));
  return !isProject && plainStudentsAmong(tops) > 1;
}

function plainStudentsAmong(tops: Top[]): number {
  return tops.filter(({ name, isFolder }) => PLAIN_FOLDER.read(name, isFolder)).length;
}

/** The platform that explains the most names, unless more of them are plain folders and zips. */
function recognise(tops: Top[], rosterIds: ReadonlySet<string>): Platform {
  const names = tops.map(({ name }) => name);
  const [best] = platformsFor(names, rosterIds)
    .map((platform) => ({
      platform,
      // Canvas makes no folders, and a folder such as lab_1_2_ada is none of its doing.
      others: tops.filter(
        ({ name, isFolder }) =>
          !platform.read(name, isFolder) || (isFolder && platform.name === "Canvas"),
      ),
    }))
    .sort((a, b) => a.others.length - b.others.length);
  const explained = tops.length - best.others.length;
  const isPlain =
    explained === 0 ||
    explained < plainStudentsAmong(best.others) ||
    (plainStudentsAmong(tops) >= explained && mergesStudents(best.platform, tops));
  return isPlain ? PLAIN_FOLDER : best.platform;
}

/** Zips such as ada_2026_11_12.zip and bo_2026_11_12.zip only look like Canvas's. */
function mergesStudents(platform: Platform, tops: Top[]): boolean {
  const uploads = tops.flatMap(({ name, isFolder }) => platform.read(name, isFolder) ?? []);
  const ids = new Set(uploads.map(({ id }) => id));
  const people = new Set(uploads.map(({ id, name }) => `${id} ${name}`));
  return platform.name === "Canvas" && people.size > ids.size;
}

function whyUnplaced({ entries: [entry], isFolder }: Top, platform: Platform): string {
  if (entry.kind === "refused" && !isFolder) return entry.reason;
  return platform === PLAIN_FOLDER
    ? "it is not a student's folder or zip"
    : `its name is not one that ${platform.name} gives`;
}
