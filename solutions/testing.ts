import { join } from "node:path";
import type { Assignment, Submission } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { range, seededRandom } from "@bingo-kit/core";
import type { GraderPool } from "@bingo-kit/grader/node";
import { restyled, REWRITES } from "./restyle.ts";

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

/** Grades `runs` seeded choices of a program and some rewrites. Gives those whose score moved. */
export async function movedByStyle(
  grader: GraderPool,
  id: string,
  runs: number,
): Promise<string[]> {
  const assignment = await loadAssignment(folderOf(id));
  const { right, seeded } = await loadAnswers(folderOf(id), assignment);
  // The rewrites take a program's exports as they should be.
  const wrong = seeded.filter(({ task }) => task < assignment.tasks.length);
  const styles = Object.keys(REWRITES) as (keyof typeof REWRITES)[];
  const random = seededRandom(1);
  const moves = range(1, runs).map(async (run) => {
    const programs = run % 3 === 0 ? right : wrong;
    const { name, files } = programs[random(programs.length)];
    const chosen = styles.filter((_, at) => at === run % styles.length || random(4) === 0);
    const [before, after] = await Promise.all(
      [files, restyled(id, files, chosen)].map((one) =>
        grader.grade(assignment, { files: one, notes: [] }),
      ),
    );
    const moved = after.checks.filter(({ points }, at) => points !== before.checks[at].points);
    return moved.map(
      ({ id, message = "" }) => `"${name}" with ${chosen.join(", ")}: ${id} ${message}`,
    );
  });
  return (await Promise.all(moves)).flat();
}

export function folderOf(id: string): string {
  return join(import.meta.dirname, "../assignments", id);
}
