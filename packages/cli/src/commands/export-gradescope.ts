import { loadAssignment } from "@bingo-kit/assignment/node";
import { printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { gradescopeZip } from "@bingo-kit/classroom";
import { GraderPool } from "@bingo-kit/grader/node";
import { assignmentFolder } from "../assignments.ts";

export async function run(name: string, { out }: { out: string }): Promise<void> {
  const assignment = await loadAssignment(assignmentFolder(name));
  await GraderPool.using(1, (grader) => grader.confirmChecks(assignment));
  writeFileAtomically(out, gradescopeZip(assignment));
  console.log(
    printable(
      `Wrote ${out}. Upload it as the autograder of a programming assignment worth 100 points.`,
    ),
  );
}
