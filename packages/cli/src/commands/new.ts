import { copyOfAssignment } from "@bingo-kit/authoring";
import { printable } from "@bingo-kit/basics";
import { packageFile } from "@bingo-kit/basics/node";
import { assignmentFolder, builtInAssignments } from "../assignments.ts";
import { fillNewFolder } from "../new-folder.ts";

export async function run(folder: string, { from }: { from?: string }): Promise<void> {
  const source = from === undefined ? packageFile("../docs/example") : assignmentFolder(from);
  await fillNewFolder(folder, () =>
    copyOfAssignment(source, folder, { isCopy: from !== undefined }),
  );
  const path = builtInAssignments().includes(folder) ? `./${folder}` : folder;
  console.log(
    printable(`The assignment is ready. Change README.md, solution/ and tests/, and after each change run:

  npx bingo-kit verify "${path}"

The guide is ${packageFile("../docs/writing-an-assignment.md")}`),
  );
}
