// What people have said of the work: at the desk, in marks.csv and in fixes/.
import type { Kinds } from "./kind.ts";

/** What one person gives, with the comments of their items. */
interface Saying {
  by: string;
  points: number;
  reasons: string[];
}

function describeSaying({ by, points, reasons }: Saying): string {
  return `${by} gives ${points}${reasons.map((reason) => ` for "${reason}"`).join(" and")}`;
}

export const MARKS_CONCERNS = {
  unmarked: {
    waits: true,
    isRoutine: true,
    say: ({ parts }: { parts: string[] }) => ({
      text: `no mark yet for ${parts.join(" and ")}`,
      step: "Give it at the desk or in marks.csv.",
    }),
  },
  "marks-disagree": {
    waits: true,
    say: ({ part, sayings }: { part: string; sayings: Saying[] }) => ({
      text: `the marks for ${part} disagree: ${sayings.map(describeSaying).join(", ")}`,
      step: "One must take theirs back or give the same. Or type the total under override in marks.csv.",
    }),
  },
  "rows-differ": {
    waits: true,
    outlastsOverride: true,
    say: ({ column }: { column: string }) => ({
      text: `in marks.csv, the rows of their group differ in ${column}`,
      step: "Keep one value.",
    }),
  },
  "row-names-another": {
    waits: true,
    outlastsOverride: true,
    say: ({ line, id, name }: { line: number; id: string; name: string }) => ({
      text: `on line ${line} of marks.csv, the id "${id}" is not that of "${name}", so it is not clear whose marks these are`,
      step: "Correct the id or the name.",
    }),
  },
  "unread-number": {
    waits: true,
    say: ({ title }: { title: string }) => ({
      text: `has a number or a date in the column "${title}" of marks.csv, which is not read`,
      step: "Move it to a column that is read, or begin the title with # if it is only a note.",
    }),
  },
  "unknown-item": {
    waits: true,
    say: ({ marker, item }: { marker: string; item: string }) => ({
      text: `${marker} gave "${item}", which rubric.yaml no longer has`,
      step: "Put the item back in rubric.yaml.",
    }),
  },
  "old-marks": {
    waits: false,
    outlastsOverride: true,
    say: ({ by }: { by: string[] }) => ({
      text: `the work has changed since it was marked by ${by.join(" and ")}`,
      step: "The marks still count: change them, or keep them at the desk.",
    }),
  },
  "teammate-override": {
    waits: false,
    say: () => ({
      text: "another of their group has an override, which counts for that student alone",
      step: "If it is for the group, type it in each member's row.",
    }),
  },
  "above-maximum": {
    waits: false,
    say: ({ total, maxTotal }: { total: number; maxTotal: number }) => ({
      text: `has ${total} points, which is more than the maximum of ${maxTotal}`,
      step: "If that is not meant, look at adjust and the rubric's items.",
    }),
  },
  "fix-has-strays": {
    waits: true,
    say: ({ folder, strays, example }: { folder: string; strays: string[]; example: string }) => ({
      text: `${folder} holds ${strays.join(", ")}, which the student's work has no place for`,
      step: `Keep one of each file, at a path such as ${folder}/${example}.`,
    }),
  },
  "fix-for-which-work": {
    waits: true,
    say: ({ folder, stamp, work }: { folder: string; stamp: string; work: string }) => ({
      text: `has handed in more than once, and ${folder} could be for either`,
      step: `If it is for the present work, write ${work} in ${folder}/${stamp}.`,
    }),
  },
  "fix-for-old-work": {
    waits: true,
    say: () => ({
      text: "the work has changed since it was fixed",
      step: "Edit or remove the fix.",
    }),
  },
  "fixes-differ": {
    waits: true,
    say: ({ by }: { by: string[] }) => ({
      text: `${by.join(" and ")} have different fixes`,
      step: "Save one of them again at the desk.",
    }),
  },
  "fix-does-harm": {
    waits: true,
    say: ({ unfixed }: { unfixed: number }) => ({
      text: `scores ${unfixed} without the fix, and less with it`,
      step: "Edit or remove the fix.",
    }),
  },
  "fix-taken-back": {
    waits: false,
    say: ({ folder }: { folder: string }) => ({
      text: `${folder} is not used, as a marker replaced or removed that fix at the desk`,
      step: "Move the folder away, or save the fix again at the desk.",
    }),
  },
} satisfies Kinds;
