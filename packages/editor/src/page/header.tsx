// The score, whether the work is saved, and the ways to take it out, bring it back and clear it.
import { makeZip } from "@bingo-kit/archive/make-zip";
import { handInFiles, handInName, handInWarnings, type Files } from "@bingo-kit/judge";
import { messageOf, printable } from "@bingo-kit/text";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ask } from "./dialog.tsx";
import { checkNow, isChecking, latestCheck } from "./state/checking.ts";
import { assignment } from "./state/content.ts";
import {
  clearWork,
  isStorageBroken,
  ownFiles,
  usedFiles,
  writeFiles,
  writesUnderWay,
} from "./state/files.ts";
import { readWorkZip } from "./work-zip.ts";

export function Header(): VNode {
  const report = latestCheck.value?.work?.report;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <header>
      <h1>{assignment.title}</h1>
      <p class="score" role="status" aria-label="Score" aria-busy={isChecking.value}>
        {report ? `${report.score}/${report.maxScore}` : "…"}
      </p>
      {isStorageBroken.value ? (
        <p class="storage fault" role="alert">
          This browser is not saving your work: its storage is full or switched off. Choose Hand in
          to keep a copy.
        </p>
      ) : (
        <p class="storage quiet" aria-busy={writesUnderWay.value > 0}>
          Saved in this browser only, which is not a backup. Keep the zip from Hand in.
        </p>
      )}
      <div class="buttons">
        <button onClick={askToClear}>Clear my work</button>
        <button onClick={() => picker.current?.click()}>Open zip</button>
        <input
          ref={picker}
          type="file"
          accept=".zip"
          hidden
          onChange={({ currentTarget }) => void askToOpen(currentTarget)}
        />
        <button class="primary" onClick={() => void askToHandIn()}>
          Hand in
        </button>
      </div>
    </header>
  );
}

async function askToHandIn(): Promise<void> {
  await checkNow();
  const { work, problem = "" } = latestCheck.value ?? {};
  const files = usedFiles.value;
  const unused = Object.keys(ownFiles.value).filter((path) => !(path in files));
  const warnings = [
    ...(work ? handInWarnings(work) : [problem]),
    ...unused.map((path) => `${path} is left out, as your work does not import it.`),
  ];
  const body = (
    <>
      {warnings.map((warning) => (
        <p class="notice">Warning: {warning}</p>
      ))}
      <p>The zip holds {Object.keys(files).join(", ")}.</p>
      <p>
        Nothing is sent from here. Upload the zip where your instructor asks for it, and keep it as
        your backup.
      </p>
    </>
  );
  ask({
    title: "Hand in",
    body,
    action: [`Download ${handInName(assignment)}`, () => download(files)],
  });
}

function download(files: Files): void {
  const zip = new Blob([makeZip(handInFiles(assignment, files)).slice()], {
    type: "application/zip",
  });
  const link = {
    href: URL.createObjectURL(zip),
    download: handInName(assignment),
    target: "_self",
  };
  Object.assign(document.createElement("a"), link).click();
}

async function askToOpen(picker: HTMLInputElement): Promise<void> {
  const zip = picker.files?.[0];
  if (!zip) return;
  try {
    const files = readWorkZip(assignment, new Uint8Array(await zip.arrayBuffer()));
    const body = (
      <p>
        Its files replace those of the same names here: {printable(Object.keys(files).join(", "))}.
        This cannot be undone.
      </p>
    );
    ask({
      title: `Open ${zip.name}?`,
      body,
      action: ["Replace my files", () => writeFiles(files)],
    });
  } catch (error) {
    const body = <p>The cause: {printable(messageOf(error))}. Your work here has not changed.</p>;
    ask({ title: `${zip.name} cannot be opened`, body });
  }
  // Otherwise, choosing the same file again would do nothing.
  picker.value = "";
}

function askToClear(): void {
  const body = (
    <p>
      This removes your work on this assignment from this browser, and cannot be undone. To keep it,
      first download the zip with Hand in.
    </p>
  );
  ask({ title: "Clear your work?", body, action: ["Clear my work", clearWork] });
}
