// Work on its way out of the page and into it.
import { handInFiles, handInName, handInWarnings, type Files } from "@bingo-kit/assignment";
import { makeZip, messageOf, printable } from "@bingo-kit/basics";
import { ask } from "../storage/dialog.tsx";
import { download } from "../storage/download.ts";
import { openZip, takeWork } from "../storage/zip.ts";
import { checkNow, latestCheck } from "./state/checking.ts";
import { assignment } from "./state/content.ts";
import { kept, originals, ownFiles, usedFiles } from "./state/files.ts";
import { run, stopRun } from "./state/running.ts";

export async function askToHandIn(): Promise<void> {
  await checkNow();
  const { work, problem = "" } = latestCheck.value ?? {};
  const unused = Object.keys(ownFiles.value).filter((path) => !(path in usedFiles.value));
  const warnings = [
    ...(work ? handInWarnings(work) : [problem]),
    ...unused.map((path) => `${path} is left out, as your work does not import it.`),
  ];
  const body = (
    <>
      {warnings.map((warning) => (
        <p class="notice">Warning: {warning}</p>
      ))}
      <p>The zip holds {Object.keys(usedFiles.value).join(", ")}.</p>
      <p>Nothing is sent from here. Upload the zip where your instructor asks for it.</p>
    </>
  );
  const name = handInName(assignment);
  ask({
    title: "Hand in",
    body,
    action: [`Download ${name}`, () => downloadZip(name, usedFiles.value)],
  });
}

/** Unlike a hand-in, it also holds the files that nothing imports. */
export function downloadBackup(): void {
  downloadZip(`${assignment.id}-backup.zip`, ownFiles.value);
}

function downloadZip(name: string, files: Files): void {
  const all = handInFiles(assignment, { ...files, ...originals.value });
  download(name, makeZip(all).slice(), "application/zip");
}

export async function askToOpen(zip: File): Promise<void> {
  try {
    const { files, handoutVersion } = await takeWork(assignment, await openZip(zip));
    const body = (
      <>
        {handoutVersion !== assignment.version && (
          <p class="notice">
            Warning: this zip may be from another assignment, or from another version of this
            handout.
          </p>
        )}
        <p>
          Its files replace those of the same names here: {printable(Object.keys(files).join(", "))}
          . Yours are kept under Earlier versions.
        </p>
      </>
    );
    ask({
      title: `Open ${zip.name}?`,
      body,
      action: ["Replace my files", () => kept.write(files)],
    });
  } catch (error) {
    const cause = printable(messageOf(error)).replace(/\.$/, "");
    const body = <p>The cause: {cause}. Your work here has not changed.</p>;
    ask({ title: `${zip.name} cannot be opened`, body });
  }
}

export function askToClear(): void {
  const clear = (): void => {
    stopRun();
    run.value = undefined;
    kept.clear();
  };
  const body = (
    <p>
      This removes your work on this assignment from this browser, with its earlier versions, and
      cannot be undone. To keep it, download a backup first.
    </p>
  );
  ask({ title: "Clear your work?", body, action: ["Clear my work", clear] });
}
