import { makeZip } from "@bingo-kit/archive";
import { writeFileAtomically } from "@bingo-kit/files";
import { printable } from "@bingo-kit/text";
import { workspaceFiles } from "@bingo-kit/workspace";
import { assignmentFolder } from "../assignments.ts";

export async function run(name: string, { out }: { out: string }): Promise<void> {
  writeFileAtomically(out, makeZip(await workspaceFiles(assignmentFolder(name))));
  console.log(printable(`Wrote ${out}. Students unzip it, and run npm install in its folder.`));
}
