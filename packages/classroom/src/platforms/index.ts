import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { GIT_CLONES } from "./git-clones.ts";
import { moodle } from "./moodle.ts";
import { plainFolder } from "./plain-folder.ts";
import type { Platform } from "./platform.ts";

/** The most particular come first, since Canvas's file names can fit the others' too. */
export const LEARNING_PLATFORMS = [moodle, brightspace, blackboard, canvas];

/** Once they are imported, Gradescope's export and git clones need little that a plain folder does not. */
export function platformNamed(name: string): Platform {
  if (name === GIT_CLONES.name) return { ...plainFolder, ...GIT_CLONES };
  return LEARNING_PLATFORMS.find((platform) => platform.name === name) ?? plainFolder;
}
