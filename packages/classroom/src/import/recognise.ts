// Tells from its names which learning platform a download is from.
import { LEARNING_PLATFORMS } from "../platforms/index.ts";
import { plainFolder, readPlainName } from "../platforms/plain-folder.ts";
import type { Platform, Upload } from "../platforms/platform.ts";
import type { Export } from "./read-gradebook.ts";

interface Named {
  name: string;
  isFolder: boolean;
}

export function uploadsOf(
  tops: Named[],
  platform: Platform,
  gradebook?: Export,
): (Upload | undefined)[] {
  const names = tops.map(({ name }) => name);
  const read = platform.readerFor(names, gradebook?.roster ?? []);
  return tops.map(({ name, isFolder }) => read(name, isFolder));
}

/**
 * The platform that explains the most names, unless more of them are plain folders and zips.
 * A name that it does not explain is listed, and is never graded as somebody's work.
 */
export function recognise(tops: Named[], gradebook?: Export): Platform {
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

function plainStudentsAmong(tops: Named[]): number {
  return tops.filter(({ name, isFolder }) => readPlainName(name, isFolder)).length;
}
