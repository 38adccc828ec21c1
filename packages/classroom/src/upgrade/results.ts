// Reads a student's result as the first release wrote it, with no hash of their work.
import { hashOfFiles, type HandIn } from "../store/store.ts";

/** That release told only work from none, so any work is taken to be the present work. */
export function upgradeResult(stored: unknown, handIns: readonly HandIn[]): unknown {
  if (typeof stored !== "object" || stored === null || "work" in stored || !("id" in stored))
    return stored;
  const files = handIns.find(({ id }) => id === stored.id)?.submission?.files;
  return { ...stored, work: "report" in stored && files ? hashOfFiles(files) : "" };
}
