// Finds out which platform a download is from, and what it says of each file.
import { isAbsolute, relative, sep } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { decodeText, InputError, type Entry } from "@bingo-kit/basics";
import { gitClones } from "../platforms/git-clones.ts";
import { GRADESCOPE_INDEX, gradescopeExport } from "../platforms/gradescope.ts";
import { plainFolder } from "../platforms/plain-folder.ts";
import type { Platform, Upload } from "../platforms/platform.ts";
import type { Skipped } from "../results.ts";
import type { Export } from "./read-gradebook.ts";
import { recognise, uploadsOf } from "./recognise.ts";
import { topLevelOf, type Level, type Top } from "./top-level.ts";

export interface Item extends Top {
  upload: Upload;
}

/** The paths and the gradebook that the instructor gave. */
export interface Sources {
  path: string;
  out: string;
  gradebook?: Export;
  roster?: string;
}

interface Download {
  platform: Platform;
  items: Item[];
  /** What is neither a student's nor the platform's own. These are among `skipped` too. */
  unplaced: Top[];
  skipped: Skipped[];
}

export async function readDownload(
  assignment: Assignment,
  entries: readonly Entry[],
  sources: Sources,
): Promise<Download> {
  const { path, gradebook } = sources;
  const level = topLevelOf(path, withoutOutputs(entries, sources), {
    workFile: assignment.studentFiles[0],
    workFolders: workFoldersOf(assignment),
    studentIds: gradebook?.roster.flatMap(({ ids }) => ids) ?? [],
    hasGitRoster: sources.roster !== undefined,
    isZip: /\.zip$/i.test(path),
  });
  const { tops, skipped } = level;
  const platform = await platformOf(assignment, level, sources);
  const uploads = uploadsOf(tops, platform, gradebook);

  const items: Item[] = [];
  const unplaced: Top[] = [];
  for (const [at, top] of tops.entries()) {
    const upload = uploads[at];
    if (upload) {
      for (const owner of upload.owners ?? [upload])
        items.push({ ...top, upload: { ...upload, ...owner } });
    } else if (top.name === platform.indexFile) {
      skipped.push({ path: top.name, reason: "the platform's own index" });
    } else {
      unplaced.push(top);
      skipped.push({ path: top.name, reason: whyUnplaced(top, platform), needsPerson: true });
    }
  }
  if (items.length === 0) {
    throw new InputError(
      `${path}: no students' work was found. Give a download from Canvas, Moodle, Blackboard, Brightspace or Gradescope, or a folder with a folder or zip for each student.`,
    );
  }
  return { platform, items, unplaced, skipped };
}

/** The folder for --out may lie inside the download. */
function withoutOutputs(entries: readonly Entry[], { path, out }: Sources): readonly Entry[] {
  const inside = relative(path, out).replaceAll(sep, "/");
  if (inside === "") throw new InputError(`${path}: --out must be another folder than this`);
  if (isAbsolute(inside)) return entries;
  return entries.filter((entry) => !`${entry.path}/`.startsWith(`${inside}/`));
}

async function platformOf(
  assignment: Assignment,
  { path, tops }: Level,
  { gradebook, roster }: Sources,
): Promise<Platform> {
  const folders = tops.filter(({ isFolder }) => isFolder).map(({ name }) => name);
  if (roster !== undefined)
    return gitClones({
      folder: path,
      names: folders,
      rosterPath: roster,
      assignmentId: assignment.id,
    });
  const index = tops.find(({ name }) => name === GRADESCOPE_INDEX)?.entries[0];
  if (index?.kind === "file") return gradescopeExport(decodeText(await index.read()));

  const platform = recognise(tops, gradebook);
  const workFolder = workFoldersOf(assignment).find((name) => folders.includes(name));
  if (platform === plainFolder && workFolder !== undefined)
    throw new InputError(
      `${path}: it has the folder ${workFolder}, as one student's work does. Use the command grade for that, or give a folder with a folder or zip for each student.`,
    );
  return platform;
}

function workFoldersOf({ studentFiles }: Assignment): string[] {
  return studentFiles.filter((file) => file.includes("/")).map((file) => file.split("/")[0]);
}

function whyUnplaced({ entries: [entry], isFolder }: Top, platform: Platform): string {
  if (entry.kind === "refused" && !isFolder) return entry.reason;
  if (platform.everyone) return "it is not the clone of anyone in the roster";
  return platform === plainFolder
    ? "it is not a student's folder or zip"
    : `its name is not one that ${platform.name} gives`;
}
