import { printable } from "@bingo-kit/basics";
import { workspaceFiles } from "@bingo-kit/student";
import { assignmentFolder } from "../assignments.ts";
import { confirmChecksIn } from "../confirm-checks.ts";
import { fillNewFolder } from "../new-folder.ts";

export async function run(name: string, folder: string, { github = false }): Promise<void> {
  const source = assignmentFolder(name);
  await confirmChecksIn(source);
  const files = await workspaceFiles(source, { forGitHub: github });
  await fillNewFolder(folder, () => files);
  console.log(
    printable(`The workspace is ready, and its README.md has the tasks. Next:

  cd "${folder}"
  npm install
  npm test`),
  );
}
