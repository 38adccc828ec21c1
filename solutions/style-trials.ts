import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { range, seededRandom } from "@bingo-kit/core";
import type { GraderPool } from "@bingo-kit/grader/node";
import { restyled, REWRITES, type Style } from "./restyle.ts";
import { folderOf } from "./testing.ts";

const STYLES = Object.keys(REWRITES) as Style[];

interface Outcome {
  /** Each check whose points a rewrite moved. */
  moved: string[];
  /** The rewrites that changed no program, of which the trials therefore prove nothing. */
  untried: Style[];
}

/** Grades `runs` seeded choices of a program, with and without some rewrites. */
export async function tryStyles(grader: GraderPool, id: string, runs: number): Promise<Outcome> {
  const assignment = await loadAssignment(folderOf(id));
  const { right, seeded } = await loadAnswers(folderOf(id), assignment);
  // The rewrites take a program's exports as they should be.
  const wrong = seeded.filter(({ task }) => task < assignment.tasks.length);
  const random = seededRandom(1);
  const untried = new Set(STYLES);
  const moved: string[] = [];

  for (const run of range(1, runs)) {
    const programs = run % 3 === 0 ? right : wrong;
    const drawn = programs[random(programs.length)];
    // Each style has its turn, on a program that it changes, and others join it by chance.
    const inTurn = STYLES[run % STYLES.length];
    const { name, files } =
      [drawn, ...right].find((one) => restyled(id, one.files, [inTurn]).applied.length > 0) ??
      drawn;
    const chosen = STYLES.filter((style) => style === inTurn || random(4) === 0);
    const rewritten = restyled(id, files, chosen);
    for (const style of rewritten.applied) untried.delete(style);

    const [before, after] = await Promise.all([
      grader.grade(assignment, { files, notes: [] }),
      grader.grade(assignment, { files: rewritten.files, notes: [] }),
    ]);
    for (const [at, check] of after.checks.entries()) {
      if (check.points !== before.checks[at].points)
        moved.push(
          `"${name}" with ${rewritten.applied.join(", ")}: ${check.id} ${check.message ?? ""}`,
        );
    }
  }
  return { moved, untried: [...untried] };
}
