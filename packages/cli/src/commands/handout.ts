import { makeZip } from "@bingo-kit/archive";
import { writeFileAtomically } from "@bingo-kit/files";
import { printable } from "@bingo-kit/text";
import { workspaceFiles } from "@bingo-kit/workspace";
import { assignmentFolder } from "../assignments.ts";

export async function run(
  name: string,
  { out, update }: { out: string; update?: boolean },
): Promise<void> {
  writeFileAtomically(
    out,
    makeZip(await workspaceFiles(assignmentFolder(name), { isUpdate: update })),
  );
  const advice = update
    ? "Students unzip it over their folder, and run npm install again. It holds none of the files that they edit."
    : "Students unzip it, and run npm install in its folder.";
  console.log(printable(`Wrote ${out}. ${advice}`));
}
