import { makeZip, printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { handoutPage, workspaceFiles } from "@bingo-kit/student";
import { assignmentFolder } from "../assignments.ts";
import { confirmChecksIn } from "../confirm-checks.ts";

export async function run(
  name: string,
  { out, update }: { out: string; update?: boolean },
): Promise<void> {
  const folder = assignmentFolder(name);
  await confirmChecksIn(folder);
  if (/\.html?$/i.test(out)) {
    writeFileAtomically(out, await handoutPage(folder));
    console.log(printable(`Wrote ${out}. Students open it in a browser, with nothing to install.`));
    return;
  }
  writeFileAtomically(out, makeZip(await workspaceFiles(folder, { isUpdate: update })));
  const advice = update
    ? "Students unzip it over their folder, and run npm install again. It holds none of the files that they edit."
    : "Students unzip it, and run npm install in its folder.";
  console.log(printable(`Wrote ${out}. ${advice}`));
}
