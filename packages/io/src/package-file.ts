import { fileURLToPath } from "node:url";

/**
 * The full path of a file that a package ships, such as "grader/dist/worker.js".
 * Source and bundles alike run from two folders below the packages, wherever those are installed.
 */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
