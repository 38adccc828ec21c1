import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { adaptHandout, type CourseVersion } from "../adaptation.ts";
import type { Assignment } from "../assignment.ts";
import { boardFileOf } from "../own-programs.ts";
import { bundleSuite } from "./bundle-suite.ts";
import { handoutVersion } from "./handout-version.ts";
import { manifestSchema } from "./manifest.ts";
import { readContent, readData, readFolder } from "./read-content.ts";

export async function loadAssignment(
  folder: string,
  { publicOnly = false, ...ofCourse }: { publicOnly?: boolean } & CourseVersion = {},
): Promise<Assignment> {
  const manifestPath = join(folder, "assignment.json");
  const manifest = readData(manifestPath, JSON.parse, manifestSchema);
  const starter = await readFolder(join(folder, "starter"));

  for (const path of manifest.studentFiles) {
    if (!(path in starter)) throw new InputError(`${manifestPath}: starter/ has no file ${path}`);
  }
  for (const { file } of manifest.manual) {
    if (!manifest.studentFiles.includes(file)) {
      throw new InputError(`${manifestPath}: add the manual item's file ${file} to studentFiles`);
    }
  }
  for (const file of manifest.programs?.map(boardFileOf) ?? []) {
    if (!manifest.studentFiles.includes(file)) {
      throw new InputError(`${manifestPath}: add the board's file ${file} to studentFiles`);
    }
  }

  const handout = readContent(join(folder, "README.md"));
  const { code, map, usesNode } = await bundleSuite(folder, publicOnly);
  const version = await handoutVersion(folder, manifest, handout, starter);
  const rubricPath = join(folder, "rubric.yaml");
  const rubric = !publicOnly && existsSync(rubricPath) ? readContent(rubricPath) : undefined;
  const suiteMap = publicOnly ? undefined : map;
  return {
    ...manifest,
    handout: adaptHandout(handout, ofCourse),
    adaptation: ofCourse.adaptation,
    version,
    starter,
    suite: code,
    suiteMap,
    rubric,
    usesNode: usesNode || undefined,
  };
}
