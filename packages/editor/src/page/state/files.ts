// The student's files as they are now.
import { filesInUse } from "@bingo-kit/intake/uses";
import { givenFilesOf, untouchedFilesOf } from "@bingo-kit/judge";
import { KeptFiles } from "@bingo-kit/pages/work";
import { computed } from "@preact/signals";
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
