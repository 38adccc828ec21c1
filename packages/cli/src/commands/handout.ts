import { printable, writeFileAtomically } from "@bingo-kit/io";
import { makeZip } from "@bingo-kit/io/archive";
import { workspaceFiles } from "@bingo-kit/workspace";
import { assignmentFolder } from "../assignments.ts";

export async function run(name: string, { out }: { out: string }): Promise<void> {
  writeFileAtomically(out, makeZip(await workspaceFiles(assignmentFolder(name))));
  console.log(printable(`Wrote ${out}. Students unzip it, and run npm install in its folder.`));
}
