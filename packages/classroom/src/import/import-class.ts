import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { groupBy } from "../group-by.ts";
import type { HandIn, ImportedClass, KnownWork } from "../store/store.ts";
import { openDownload } from "./download.ts";
import { takeHandIn } from "./hand-in.ts";
import { readGradebook } from "./read-gradebook.ts";
import { withRoster } from "./roster.ts";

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
  const { platform, items, skipped, close } = await openDownload(
    path,
    options.out,
    gradebook,
    options.roster,
  );
  const handIns: HandIn[] = [];
  try {
    if (gradebook && items.every(({ upload }) => upload.isAnonymous)) {
      throw new InputError(
        `${path}: this download is anonymous, so its work cannot be matched to ${gradebook.sheet.path}. Grade it without --gradebook, or download it again once names are shown.`,
      );
    }
    for (const own of groupBy(items, ({ upload }) => upload.id).values()) {
      const taken = await takeHandIn(assignment, own, platform);
      handIns.push(taken.handIn);
      skipped.push(...taken.skipped);
    }
  } finally {
    close();
  }
  const present = new Set(handIns.map(({ id }) => id));
  const absent = (platform.everyone ?? [])
    .filter(({ id }) => !present.has(id))
    .map(({ id, name }) => ({ id, name, late: false, concerns: [] }));
  return {
    formatVersion: 2,
    assignment,
    platform: platform.name,
    showHidden: options.showHidden ?? false,
    overwrites: options.overwrite,
    importedAt: assignment.usesNode && new Date().toISOString(),
    gradebook,
    handIns: gradebook ? withRoster(handIns, platform, gradebook) : [...handIns, ...absent],
    skipped,
    knownWork: options.knownWork,
  };
}
