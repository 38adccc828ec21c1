import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

let packages: string | undefined;

/** The full path of a file that a package ships, such as "grader/dist/worker.cjs". */
export function packageFile(path: string): string {
  packages ??= findPackages(import.meta.dirname);
  return join(packages, path);
}

/** A file that a package's build has written. */
export function readBuilt(packageName: string, file: string): string {
  return readFileSync(packageFile(`${packageName}/dist/${file}`), "utf8");
}

/** A clone, an installed kit and a student's workspace all keep the packages side by side. */
function findPackages(folder: string): string {
  if (existsSync(join(folder, "grader"))) return folder;
  if (dirname(folder) === folder) throw new Error("The kit's own files are missing.");
  return findPackages(dirname(folder));
}
