// What an editor's worker needs of the grader. This loads the compiler.
import { host } from "#host";
import type { Library } from "./code/library.ts";

export { analyse } from "./code/analyse.ts";
export { LANGUAGE_FOLDER } from "./code/library.ts";
export { quotePlace } from "@bingo-kit/sandbox/syntax";
export { programOf } from "./run/build.ts";

export function fullLibrary(): Library {
  return host.readLibrary();
}
