import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { explainFileError, writeFileAtomically } from "@bingo-kit/files";
import { InputError, printable } from "@bingo-kit/text";
import { workspaceFiles } from "@bingo-kit/workspace";
import { assignmentFolder } from "../assignments.ts";

export async function run(name: string, folder: string): Promise<void> {
  const files = await workspaceFiles(assignmentFolder(name));
  if (!isEmpty(folder)) {
    throw new InputError(`${folder} is not empty, so nothing was written. Give a new folder.`);
  }
  for (const [path, text] of Object.entries(files)) writeFileAtomically(join(folder, path), text);
  console.log(
    printable(`The workspace is ready, and its README.md has the tasks. Next:

  cd "${folder}"
  npm install
  npm test`),
  );
}

function isEmpty(folder: string): boolean {
  try {
    return !existsSync(resolve(folder)) || readdirSync(resolve(folder)).length === 0;
  } catch (error) {
    throw explainFileError(folder, error);
  }
}
