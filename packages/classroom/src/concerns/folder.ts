// What lies in the class's folder, and is not read or should not stay.
import type { Kinds } from "./kind.ts";

export const FOLDER_CONCERNS = {
  "unread-file": {
    waits: true,
    outlastsOverride: true,
    say: ({ path, of }: { path: string; of: string }) => ({
      text: `${path} is not read, and it could change any total`,
      step: `Put what is right in it into ${of}, and then move it out of the folder.`,
    }),
  },
  "fix-for-nobody": {
    waits: true,
    say: ({ path, id }: { path: string; id: string }) => ({
      text: `${path} is not used, as no student has the id "${id}"`,
      step: "Name its folder as the student's page in feedback/ is named, or move it away.",
    }),
  },
  "marks-for-nobody": {
    waits: false,
    say: ({ marker, id }: { marker: string; id: string }) => ({
      text: `${marker}'s marks for "${id}" are not used, as no student has that id`,
      step: "If the student is still in the course, download their work again.",
    }),
  },
  "unread-column": {
    waits: false,
    say: ({ title, known }: { title: string; known: string[] }) => ({
      text: `in marks.csv, the column "${title}" is not read`,
      step: `If it is for your own notes, begin its title with #. The kit reads ${known.join(", ")}.`,
    }),
  },
  converted: {
    waits: false,
    say: ({ path, original }: { path: string; original: string }) => ({
      text: `${path} was not UTF-8, and has been converted from Windows-1252`,
      step: `Look over its accents, and then delete the original, ${original}.`,
    }),
  },
  "old-gradebook": {
    waits: false,
    say: ({ path }: { path: string }) => ({
      text: `${path} is out of date, and an import of it would undo newer grades`,
      step: "Delete it. The kit no longer writes one.",
    }),
  },
} satisfies Kinds;
