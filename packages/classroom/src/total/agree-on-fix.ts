// A fix counts if all who have one agree on its files, and it was made for the present work.
import type { Concern } from "../concerns/concern.ts";
import { STAMP, type Fix } from "../typed-files/fixes.ts";
import type { Deduction } from "../typed-files/marker-files.ts";
import type { SignedEntry } from "../typed-files/typed-files.ts";
import { withoutRepeats } from "./without-repeats.ts";

export type SignedDeduction = Deduction & { by: string };

export interface AgreedFix {
  /** The one that is graded. */
  fix?: Fix;
  /** All that nobody has taken back. */
  fixes: Fix[];
  /** What the markers take off for the fix that is graded. */
  deductions: SignedDeduction[];
  /** The markers who are named for it. */
  fixers: string[];
  concerns: Concern[];
}

export function agreeOnFix(
  work: string,
  entries: readonly SignedEntry[],
  inFolders: readonly Fix[],
): AgreedFix {
  const withdrawn = entries.flatMap((entry) => entry.withdrawn ?? []);
  const isLive = ({ key }: { key: string }): boolean => !withdrawn.includes(key);
  const atDesks = entries.flatMap(({ marker, fix, deduction }) =>
    fix ? { ...fix, by: marker, deduction } : [],
  );
  const fixes: Fix[] = [...atDesks, ...inFolders].filter(isLive);

  const problems = problemsWith(fixes, work);
  const counted = problems.length === 0 ? fixes : [];
  const takenBack = inFolders.filter((one) => !isLive(one));
  return {
    fix: counted.at(0),
    fixes,
    deductions: counted.flatMap(({ by, deduction }) => (deduction ? { ...deduction, by } : [])),
    fixers: counted.filter(({ inFolder }) => !inFolder).map(({ by }) => by),
    concerns: [
      ...problems,
      ...takenBack.map(({ by }): Concern => ({ kind: "fix-taken-back", folder: by })),
    ],
  };
}

function problemsWith(fixes: readonly Fix[], work: string): Concern[] {
  const problems: Concern[] = [];
  for (const { by } of fixes.filter((fix) => fix.work === undefined))
    problems.push({ kind: "fix-for-which-work", folder: by, stamp: STAMP, work });
  if (fixes.some((fix) => fix.work !== undefined && fix.work !== work))
    problems.push({ kind: "fix-for-old-work" });
  if (withoutRepeats(fixes.map(({ files }) => files)).length > 1)
    problems.push({ kind: "fixes-differ", by: fixes.map(({ by }) => by) });
  return problems;
}
