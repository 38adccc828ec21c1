import { gradescopeZip } from "@bingo-kit/classroom";
import { loadAssignment } from "@bingo-kit/grader/authoring";
import { printable, writeFileAtomically } from "@bingo-kit/io";
import { assignmentFolder } from "../assignments.ts";

export async function run(name: string, { out }: { out: string }): Promise<void> {
  writeFileAtomically(out, gradescopeZip(await loadAssignment(assignmentFolder(name))));
  console.log(
    printable(
      `Wrote ${out}. Upload it as the autograder of a programming assignment worth 100 points.`,
    ),
  );
}
