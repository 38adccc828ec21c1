import { join } from "node:path";
import type { Assignment, Submission } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";

/** With nothing to find, the replacement goes at the end of Bingo.ts. */
type Edit = [find: string, replacement: string];

/** An assignment, and its reference with some edits. */
export async function edited(id: string, edits: Edit[]): Promise<[Assignment, Submission]> {
  const assignment = await loadAssignment(folderOf(id));
  const [{ files }] = (await loadAnswers(folderOf(id), assignment)).right;
  for (const [find, replacement] of edits) {
    const path = Object.keys(files).find((one) =>
      find ? one.endsWith(".ts") && files[one].includes(find) : one === "src/Bingo.ts",
    );
    if (!path) throw new Error(`The reference does not hold ${find}`);
    files[path] = find ? files[path].replace(find, replacement) : files[path] + replacement;
  }
  return [assignment, { files, notes: [] }];
}

export function folderOf(id: string): string {
  return join(import.meta.dirname, "../assignments", id);
}
