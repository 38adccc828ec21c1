// Tells from its names which learning platform a download is from.
import { LEARNING_PLATFORMS } from "../platforms/index.ts";
import { plainFolder, readPlainName } from "../platforms/plain-folder.ts";
import type { Owner, Platform, Upload } from "../platforms/platform.ts";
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
 * Where the names are of more than one kind, this chooses the kind that leaves the fewest unread.
 * No total rests on that: an unread name gets no grade, and whoever it may belong to waits.
 */
export function recognise(tops: Named[], gradebook?: Export): Platform {
  const readings = LEARNING_PLATFORMS.map((platform) => {
    const uploads = uploadsOf(tops, platform, gradebook);
    // A folder such as lab_1_2_ada only looks like the doing of a platform that makes none.
    const others = tops.filter(
      (top, at) => !uploads[at] || (top.isFolder && platform.makesNoFolders),
    );
    return { platform, others, isExpected: platform.name === gradebook?.platform };
  });
  const [best] = readings.sort(
    (a, b) => a.others.length - b.others.length || Number(b.isExpected) - Number(a.isExpected),
  );
  const explained = tops.length - best.others.length;
  const isPlain = explained === 0 || explained < plainStudentsAmong(best.others);
  return isPlain ? plainFolder : best.platform;
}

/** Whose a name would be on each of the platforms that could have given it. */
export function ownersByAnyPlatform({ name, isFolder }: Named): Owner[] {
  return LEARNING_PLATFORMS.flatMap(
    (platform) => platform.readerFor([name], [])(name, isFolder) ?? [],
  );
}

function plainStudentsAmong(tops: Named[]): number {
  return tops.filter(({ name, isFolder }) => readPlainName(name, isFolder)).length;
}
