// The score, whether the work is saved, and the ways to take it out, bring it back and clear it.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { StorageStatus } from "../storage/storage-status.tsx";
import { isChecking, latestCheck } from "./state/checking.ts";
import { assignment } from "./state/content.ts";
import { kept } from "./state/files.ts";
import { askToClear, askToHandIn, askToOpen, downloadBackup } from "./transfers.tsx";

export function Header(): VNode {
  const report = latestCheck.value?.work?.report;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <header>
      <h1>{assignment.title}</h1>
      <p class="score" role="status" aria-label="Score" aria-busy={isChecking.value}>
        {report ? `${report.score}/${report.maxScore}` : "…"}
      </p>
      <StorageStatus kept={kept} />
      <div class="buttons">
        <button onClick={downloadBackup}>Download backup</button>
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
