// Keeps the report up to date with the files.
import { MAX_FILE_BYTES, type Files, type Work } from "@bingo-kit/assignment";
import { formatSize, messageOf } from "@bingo-kit/basics";
import { computed, effect, signal } from "@preact/signals";
import { assignment } from "./content.ts";
import { usedFiles } from "./files.ts";
import { withJudge } from "./workers.ts";

const PAUSE_MS = 600;

/** The latest check: its work, or why there is no report. */
export const latestCheck = signal<{ files: Files; work?: Work; problem?: string }>();
export const isChecking = computed(() => latestCheck.value?.files !== usedFiles.value);

export const firstCheck = new Promise<void>((resolve) =>
  latestCheck.subscribe((check) => check && resolve()),
);

export function checkAfterEachPause(): void {
  void checkNow();
  effect(() => {
    const timer =
      usedFiles.value === latestCheck.peek()?.files
        ? undefined
        : setTimeout(() => void checkNow(), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}

export function checkNow(): Promise<void> {
  return withJudge(async (grader) => {
    const files = usedFiles.value;
    if (files === latestCheck.value?.files) return;
    try {
      refuseLarge(files);
      const report = await grader.grade(assignment, { files, notes: [] });
      latestCheck.value = { files, work: { assignment, files, report } };
    } catch (error) {
      latestCheck.value = {
        files,
        problem: `Your work could not be checked: ${messageOf(error)}.`,
      };
    }
  });
}

function refuseLarge(files: Files): void {
  const large = Object.keys(files).find((path) => new Blob([files[path]]).size > MAX_FILE_BYTES);
  if (large) throw new Error(`${large} is larger than ${formatSize(MAX_FILE_BYTES)}`);
}
