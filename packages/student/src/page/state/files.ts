// The student's files as they are now.
import { filesInUse, givenFilesOf, untouchedFilesOf } from "@bingo-kit/assignment";
import { computed } from "@preact/signals";
import { KeptFiles } from "../../storage/kept-files.ts";
import { assignment } from "./content.ts";

export const givenFiles = givenFilesOf(assignment);
export const kept = new KeptFiles(
  `bingo-kit:${assignment.id}`,
  untouchedFilesOf(assignment),
  givenFiles,
);

export const ownFiles = kept.files;
/** Those that are checked and handed in. */
export const usedFiles = computed(() => filesInUse(assignment, ownFiles.value));
export const allFiles = computed(() => ({ ...ownFiles.value, ...givenFiles }));
