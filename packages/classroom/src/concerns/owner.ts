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
  "two-ids": {
    waits: true,
    say: ({ name, ids }: { name: string; ids: string[] }) => ({
      text: `${name} could be the work of the id ${ids.join(" or ")}`,
      step: "Give a gradebook that has only the right one. Or see whose it is, and type an override.",
    }),
  },
  "shared-id": {
    waits: true,
    say: ({ id }: { id: string }) => ({
      text: `more than one person has the student id "${id}", and no email tells them apart`,
      step: "Correct the ids in Gradescope's roster, and export the work again.",
    }),
  },
  "shared-clone": {
    waits: true,
    say: ({ name, claimants }: { name: string; claimants: string[] }) => ({
      text: `${name} was not graded, as it could be the clone of ${claimants.join(" or ")}`,
      step: "Give each group a name of its own letters in the roster, and rename the clones to match.",
    }),
  },
  "several-clones": {
    waits: true,
    say: ({ names }: { names: string[] }) => ({
      text: `${names.join(" and ")} were not graded, as one student has a part in each`,
      step: "Keep only the right one in the folder.",
    }),
  },
  "numbered-clone": {
    waits: true,
    say: ({ first, second }: { first: string; second: string }) => ({
      text: `${first} and ${second} were not graded, as they could be one student's or two`,
      step: `If they are one's, keep the right one as ${first}. If not, put a letter after one's username in the roster, and after their clone's name.`,
    }),
  },
  "second-copy": {
    waits: true,
    say: ({ graded, other }: { graded: string; other: string }) => ({
      text: `${graded} was graded, but ${other} may be their work too`,
      step: `Keep only the right one, under the name ${graded}.`,
    }),
  },
  "only-copy": {
    waits: true,
    say: ({ name }: { name: string }) => ({
      text: `${name} may be their work`,
      step: "If it is, name it as the others are named. If not, take it out of the download.",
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
