// Brings together what people have said of one piece of work: the markers' files, marks.csv and
// fixes/, for everyone who shares that work. Where they differ, the total waits.
import type { Manifest } from "@bingo-kit/assignment";
import type { Concern } from "../concerns/concern.ts";
import type { Marking } from "../results.ts";
import type { TypedFiles, SignedEntry } from "../typed-files/typed-files.ts";
import { agreeOnCells, type AgreedCells } from "./agree-on-cells.ts";
import { agreeOnFix, type AgreedFix } from "./agree-on-fix.ts";
import { agreeOnPoints, type AgreedPoints } from "./agree-on-points.ts";
import { withoutRepeats } from "./without-repeats.ts";

/** One piece of work, and the ids of all who share it, the student's own first. */
interface SharedWork {
  hash: string;
  team: string[];
  /** The ids of uploads that fitted no row of the gradebook, and that a typed group has given to a student. */
  aliases: string[];
}

export interface Agreed extends AgreedCells, AgreedFix, AgreedPoints {
  marking?: Marking;
  /** The markers whose marks were made for other work. */
  outdated: string[];
  /** Whether someone has kept all marks for the present work. */
  isKept: boolean;
  concerns: Concern[];
}

export function reconcile(work: SharedWork, manifest: Manifest, typedFiles: TypedFiles): Agreed {
  const entries = work.team.flatMap((id) => typedFiles.entries.get(id) ?? []);
  const inFolders = work.team.flatMap((id) => typedFiles.fixes.get(id) ?? []);
  const teamRows = work.team.flatMap((id) => typedFiles.marks.get(id) ?? []);
  const ownIds = new Set([work.team[0], ...work.aliases]);
  const ownRows = [...ownIds].flatMap((id) => typedFiles.marks.get(id) ?? []);

  const cells = agreeOnCells(ownRows, teamRows, manifest);
  const fix = agreeOnFix(work.hash, entries, inFolders);
  const points = agreeOnPoints(
    { entries, rows: teamRows, deductions: fix.deductions },
    manifest,
    typedFiles.rubric,
  );

  const isKept = entries.some(({ kept }) => kept === work.hash);
  const isCurrent = (entry: SignedEntry): boolean => isKept || entry.work === work.hash;
  const marked = entries.filter(({ items, comments }) => items.length + comments.length > 0);
  const markers = entries.filter(
    (entry) => marked.includes(entry) || fix.fixers.includes(entry.marker),
  );
  const marking: Marking = {
    markers: [...new Set(markers.map(({ marker }) => marker))],
    items: points.items,
    // On other work, a comment would point at the wrong line.
    comments: withoutRepeats(marked.filter(isCurrent).flatMap(({ comments }) => comments)),
    reason: points.deduction?.reason,
  };
  return {
    ...cells,
    ...fix,
    ...points,
    marking: markers.length > 0 ? marking : undefined,
    outdated: marked.filter((entry) => !isCurrent(entry)).map(({ marker }) => marker),
    isKept,
    concerns: [...points.concerns, ...fix.concerns, ...cells.concerns],
  };
}
