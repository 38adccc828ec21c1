// Reads version 1 of marks/, where a marker's fix lay in fixes/ and their own file held only its deduction.
import type { RecordedResult } from "../history/history.ts";
import { recordedWorkOf } from "../total/past.ts";
import type { TypedFiles } from "../typed-files/typed-files.ts";

/** Gives each such deduction the fix that it goes with, as the desk saves it now. */
export function upgradeDeductions(
  { entries, fixes }: TypedFiles,
  pastOf: (id: string) => RecordedResult[],
): void {
  for (const entry of [...entries.values()].flat()) {
    const fix = fixes.get(entry.id);
    if (!entry.deduction || entry.fix || !fix?.inFolder) continue;
    const isAsSaved = !fix.inFolder.isStamped && !fix.inFolder.isEdited;
    if (isAsSaved) fix.work = recordedWorkOf(fix, pastOf(entry.id)) ?? entry.work;
    entry.fix = {
      key: `deduction of ${entry.marker}`,
      work: fix.work ?? entry.work,
      files: fix.files,
    };
  }
}
