// Whose the work is.
import type { Kinds } from "./kind.ts";

export const OWNER_CONCERNS = {
  "not-in-gradebook": {
    waits: false,
    say: () => ({
      text: "is not in the gradebook",
      step: "If they are still in the course, export the gradebook again.",
    }),
  },
  "unknown-owner": {
    waits: true,
    say: ({ why }: { why: string }) => ({
      text: `has no row in the gradebook: ${why}`,
      step: "In marks.csv, give it and its owners one group.",
    }),
  },
  "unplaced-entry": {
    waits: false,
    say: ({ path, reason }: { path: string; reason: string }) => ({
      text: `${path} was not graded: ${reason}`,
      step: "If it is a student's work, name it as the others are named.",
    }),
  },
} satisfies Kinds;
