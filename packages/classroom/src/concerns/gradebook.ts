// What an import would do that the instructor may not expect.
import type { Kinds } from "./kind.ts";

interface OthersGrade {
  platform: string;
  /** The cell, as the platform has it. */
  held: string;
  ours: number;
  /** The total that would give the platform's grade, if any total would. */
  override?: number;
}

export const GRADEBOOK_CONCERNS = {
  "no-maximum": {
    waits: true,
    outlastsOverride: true,
    say: ({ path, column }: { path: string; column: string }) => ({
      text: `${path} does not say how many points "${column}" is out of, so there is no upload.csv`,
      step: "Export the gradebook again and leave it as it is, or give the number as --maximum, or in course.yaml as maximum.",
    }),
  },
  "others-grade": {
    waits: true,
    outlastsOverride: true,
    say: ({ platform, held, ours, override }: OthersGrade) => ({
      text: `has ${held} in ${platform}, which is not the last grade that the kit gave, and would now get ${ours}`,
      step:
        override === undefined
          ? "To replace it, add --overwrite."
          : `To keep it, type ${override} under override in marks.csv. To replace it, add --overwrite.`,
    }),
  },
  "others-comment": {
    waits: false,
    outlastsOverride: true,
    say: ({ platform }: { platform: string }) => ({
      text: `has a comment in ${platform} that the kit did not write, so comments.csv leaves yours out`,
      step: "To replace it, add --overwrite.",
    }),
  },
  "unsent-comment": {
    waits: false,
    outlastsOverride: true,
    say: () => ({
      text: "no file for the platform can carry their comment in marks.csv",
      step: "Send them their page from feedback/.",
    }),
  },
  locked: {
    waits: false,
    outlastsOverride: true,
    say: () => ({
      text: "the platform has locked this grade, so upload.csv leaves it out",
      step: "To change it, unlock it and export the gradebook again.",
    }),
  },
  unassigned: {
    waits: false,
    outlastsOverride: true,
    say: () => ({
      text: "the platform has not assigned them this work, so upload.csv leaves them out",
      step: "To give a grade, assign it and export the gradebook again.",
    }),
  },
  capped: {
    waits: false,
    outlastsOverride: true,
    say: ({ platform, given, earned }: { platform: string; given: number; earned: number }) => ({
      text: `${platform} skips a grade above its maximum, so upload.csv gives ${given} in place of ${earned}`,
      step: "Give the extra points in a column of their own.",
    }),
  },
} satisfies Kinds;
