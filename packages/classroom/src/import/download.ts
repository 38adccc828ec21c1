// Finds out which platform a download is from, and what it says of each file.
import { isAbsolute, join, relative, sep } from "node:path";
import { listFiles, type Entry } from "@bingo-kit/archive";
import { decodeText } from "@bingo-kit/files";
import { InputError } from "@bingo-kit/text";
import { gitClones } from "../platforms/git-clones.ts";
import { GRADESCOPE_INDEX, gradescopeExport } from "../platforms/gradescope.ts";
import { LEARNING_PLATFORMS } from "../platforms/index.ts";
import { plainFolder, readPlainName } from "../platforms/plain-folder.ts";
import type { Platform, Upload } from "../platforms/platform.ts";
import type { Skipped } from "../results.ts";
import type { Export } from "./read-gradebook.ts";

/** For the whole class. Each student's work has far lower limits of its own. */
const MAX_ENTRIES = 500_000;

/** A file or folder at the top of the download, with all that is in it. */
interface Top {
  name: string;
  isFolder: boolean;
  /** With paths below it. It has the empty path itself. */
  entries: Entry[];
}

export interface Item extends Top {
  upload: Upload;
}

interface Download {
  platform: Platform;
  items: Item[];
  skipped: Skipped[];
  close: () => void;
}

export async function openDownload(
  path: string,
  outFolder: string,
  gradebook?: Export,
  roster?: string,
): Promise<Download> {
  const inside = relative(path, outFolder).replaceAll(sep, "/");
  if (inside === "") throw new InputError(`${path}: --out must be another folder than this`);
  const isOurs = (entry: Entry): boolean =>
    !isAbsolute(inside) && `${entry.path}/`.startsWith(`${inside}/`);

  const listing = await listFiles(path, MAX_ENTRIES);
  const {
    tops,
    skipped,
    wrapper = "",
  } = topLevelOf(listing.entries.filter((entry) => !isOurs(entry)));
  const index = tops.find(({ name }) => name === GRADESCOPE_INDEX)?.entries[0];
  const platform =
    roster !== undefined
      ? await gitClones(
          roster,
          join(path, wrapper),
          tops.filter(({ isFolder }) => isFolder).map(({ name }) => name),
        )
      : index?.kind === "file"
        ? gradescopeExport(decodeText(await index.read()))
        : recognise(tops, gradebook);
  const uploads = uploadsOf(tops, platform, gradebook);

  const items: Item[] = [];
  for (const [at, top] of tops.entries()) {
    const upload = uploads[at];
    if (upload)
      items.push(
        ...(upload.owners ?? [upload]).map((owner) => ({
          ...top,
          upload: { ...upload, ...owner },
        })),
      );
    else if (top.name === platform.indexFile) {
      skipped.push({ path: top.name, reason: "the platform's own index" });
    } else {
      skipped.push({ path: top.name, reason: whyUnplaced(top, platform), needsPerson: true });
    }
  }
  if (items.length === 0) {
    listing.close();
    throw new InputError(
      `${path}: no students' work was found. Give a download from Canvas, Moodle, Blackboard, Brightspace or Gradescope, or a folder with a folder or zip for each student.`,
    );
  }
  return { platform, items, skipped, close: () => listing.close() };
}

/** `wrapper` is the path of the folder that holds the class, if that is not the download itself. */
function topLevelOf(entries: readonly Entry[]): {
  tops: Top[];
  skipped: Skipped[];
  wrapper?: string;
} {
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
  // A platform's folder for one student is no wrapper, whatever they have named their files.
  if (recognise([only]) !== plainFolder) return { tops: [only], skipped };
  // Zipping a class's folder puts that folder around the class.
  const inner = topLevelOf(only.entries.filter(({ path }) => path !== ""));
  if (!looksLikeClass(inner.tops)) return { tops: [only], skipped };
  return {
    tops: inner.tops,
    skipped: [...skipped, ...inner.skipped],
    wrapper: join(only.name, inner.wrapper ?? ""),
  };
}

function looksLikeClass(tops: Top[]): boolean {
  if (recognise(tops) !== plainFolder || tops.some(({ name }) => name === GRADESCOPE_INDEX))
    return true;
  const isProject = tops.some(({ name }) => /^src$|\.ts$/i.test(name));
  return !isProject && plainStudentsAmong(tops) > 1;
}

function plainStudentsAmong(tops: Top[]): number {
  return tops.filter(({ name, isFolder }) => readPlainName(name, isFolder)).length;
}

function uploadsOf(tops: Top[], platform: Platform, gradebook?: Export): (Upload | undefined)[] {
  const names = tops.map(({ name }) => name);
  const read = platform.readerFor(names, gradebook?.roster ?? []);
  return tops.map(({ name, isFolder }) => read(name, isFolder));
}

/** The platform that explains the most names, unless more of them are plain folders and zips. */
function recognise(tops: Top[], gradebook?: Export): Platform {
  const readings = LEARNING_PLATFORMS.map((platform) => {
    const uploads = uploadsOf(tops, platform, gradebook);
    // A folder such as lab_1_2_ada only looks like the doing of a platform that makes none.
    const others = tops.filter(
      (top, at) => !uploads[at] || (top.isFolder && platform.makesNoFolders),
    );
    const isExpected = platform.name === gradebook?.platform;
    return { platform, uploads: uploads.filter((one) => one !== undefined), others, isExpected };
  });
  const [best] = readings.sort(
    (a, b) => a.others.length - b.others.length || Number(b.isExpected) - Number(a.isExpected),
  );
  const explained = tops.length - best.others.length;
  const isPlain =
    explained === 0 ||
    explained < plainStudentsAmong(best.others) ||
    (plainStudentsAmong(tops) >= explained && mergesStudents(best.uploads));
  return isPlain ? plainFolder : best.platform;
}

/** In zips such as ada_2026_11_12.zip and bo_2026_11_12.zip, the year only looks like an id. */
function mergesStudents(uploads: Upload[]): boolean {
  const numbered = uploads.filter(({ fileNumber }) => fileNumber !== undefined);
  const ids = new Set(numbered.map(({ id }) => id));
  return new Set(numbered.map(({ id, name }) => `${id} ${name}`)).size > ids.size;
}

function whyUnplaced({ entries: [entry], isFolder }: Top, platform: Platform): string {
  if (entry.kind === "refused" && !isFolder) return entry.reason;
  if (platform.everyone) return "it is not the clone of anyone in the roster";
  return platform === plainFolder
    ? "it is not a student's folder or zip"
    : `its name is not one that ${platform.name} gives`;
}
