import type { Assignment } from "@bingo-kit/assignment";
import { InputError, type Entry } from "@bingo-kit/basics";
import { listFiles } from "@bingo-kit/basics/node";
import { groupBy } from "../group-by.ts";
import { plainFolder } from "../platforms/plain-folder.ts";
import type { Platform } from "../platforms/platform.ts";
import type { Skipped } from "../results.ts";
import type { CourseRules, HandIn, ImportedClass, KnownWork } from "../store/store.ts";
import { readDownload, type Sources } from "./download.ts";
import { takeHandIn } from "./hand-in.ts";
import { readGradebook } from "./read-gradebook.ts";
import { withAbsent, withRoster } from "./roster.ts";
import { secondCopiesOf, strayOf, withOnlyCopies } from "./second-copies.ts";
import { mayHoldCode } from "./top-level.ts";

/** For the whole class. Each student's work has far lower limits of its own. */
const MAX_ENTRIES = 500_000;

export interface ImportOptions {
  out: string;
  gradebook?: string;
  column?: string;
  /** What that column is out of, where the export does not say. */
  maximum?: string;
  overwrite?: boolean;
  showHidden?: boolean;
  /** Says who each git username is, for a folder of clones. */
  roster?: string;
  knownWork?: KnownWork[];
  course?: CourseRules;
}

/** Reads all that later steps need from a download and a gradebook, and writes nothing. */
export async function importClass(
  assignment: Assignment,
  path: string,
  options: ImportOptions,
): Promise<ImportedClass> {
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : readGradebook(options.gradebook, options.column, options.maximum);
  const listing = await listFiles(path, MAX_ENTRIES);
  const sources = { path, out: options.out, gradebook, roster: options.roster };
  const { platform, handIns, skipped } = await takeHandIns(
    assignment,
    listing.entries,
    sources,
  ).finally(() => listing.close());
  return {
    formatVersion: 2,
    assignment,
    platform: platform.name,
    showHidden: options.showHidden ?? false,
    overwrites: options.overwrite,
    importedAt: assignment.usesNode && new Date().toISOString(),
    gradebook,
    course: options.course,
    handIns,
    skipped,
    knownWork: options.knownWork,
  };
}

async function takeHandIns(
  assignment: Assignment,
  entries: readonly Entry[],
  sources: Sources,
): Promise<{ platform: Platform; handIns: HandIn[]; skipped: Skipped[] }> {
  const { path, gradebook } = sources;
  const { platform, items, unplaced, skipped } = await readDownload(assignment, entries, sources);
  if (gradebook && items.every(({ upload }) => upload.isAnonymous)) {
    throw new InputError(
      `${path}: this download is anonymous, so its work cannot be matched to ${gradebook.sheet.path}. Grade it without --gradebook, or download it again once names are shown.`,
    );
  }

  // In a plain folder any name is an id, and only the gradebook shows that "ada (1)" is nobody's.
  const enrolledIds = new Set(gradebook?.roster.flatMap(({ ids }) => ids));
  const strangers =
    gradebook && platform === plainFolder
      ? items.filter(({ upload }) => !enrolledIds.has(upload.id))
      : [];
  const strays = [...unplaced, ...strangers].filter(mayHoldCode).map(strayOf);

  const handIns: HandIn[] = [];
  for (const own of groupBy(items, ({ upload }) => upload.id).values()) {
    const { handIn, skipped: unused } = await takeHandIn(assignment, own, platform);
    // Receipts can show that two names, under different titles, are one student's.
    if (handIns.some(({ id }) => id === handIn.id))
      throw new InputError(
        `${path}: it has work of "${handIn.id}" for more than one assignment, such as ${own[0].name}. Keep only this assignment's files in it.`,
      );
    const enrolled = gradebook?.roster.find(({ ids }) => ids.includes(handIn.id));
    handIn.concerns.push(...secondCopiesOf(own, enrolled, strays));
    handIns.push(handIn);
    skipped.push(...unused);
  }
  const everyone = gradebook
    ? withRoster(handIns, platform, gradebook)
    : withAbsent(handIns, platform);
  return { platform, handIns: everyone.map((one) => withOnlyCopies(one, strays)), skipped };
}
