// The student's files as they are now.
import {
  filesInUse,
  filesWhere,
  givenFilesOf,
  isOriginal,
  untouchedFilesOf,
} from "@bingo-kit/assignment";
import { computed } from "@preact/signals";
import { KeptFiles } from "../../storage/kept-files.ts";
import { assignment } from "./content.ts";

export const givenFiles = givenFilesOf(assignment);
export const kept = new KeptFiles(
  assignment.programs ? `bingo-kit-${assignment.id}` : `bingo-kit:${assignment.id}`,
  untouchedFilesOf(assignment),
  givenFiles,
);

/** A lab keeps a name to print. It is no part of the work, so that a zip can be marked anonymously. */
export const NAME_FILE = "answers/name.txt";

export const originals = computed(() =>
  filesWhere(kept.files.value, (path) => isOriginal(assignment, path)),
);
export const ownFiles = computed(() =>
  filesWhere(kept.files.value, (path) => !isOriginal(assignment, path) && path !== NAME_FILE),
);
/** Those that are checked and handed in. */
export const usedFiles = computed(() => filesInUse(assignment, ownFiles.value));
export const allFiles = computed(() => ({ ...ownFiles.value, ...givenFiles }));
