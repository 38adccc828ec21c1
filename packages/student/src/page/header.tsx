// The score, whether the work is saved, and the ways to take it out, bring it back and clear it.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { StorageStatus } from "../storage/storage-status.tsx";
import { isChecking, latestCheck } from "./state/checking.ts";
import { assignment } from "./state/content.ts";
import { kept } from "./state/files.ts";
import { askToClear, askToHandIn, downloadBackup } from "./transfers.tsx";

interface Props {
  openZips: (zips: File[]) => Promise<void>;
  opensSeveral?: boolean;
}

export function Header({ openZips, opensSeveral = false }: Props): VNode {
  const report = latestCheck.value?.work?.report;
  const picker = useRef<HTMLInputElement>(null);
  const onChosen = async (input: HTMLInputElement): Promise<void> => {
    const zips = Array.from(input.files ?? []);
    if (zips.length > 0) await openZips(zips);
    // Otherwise, choosing the same file again would do nothing.
    input.value = "";
  };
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
        <button onClick={() => picker.current?.click()}>
          {opensSeveral ? "Open zips" : "Open zip"}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".zip"
          multiple={opensSeveral}
          hidden
          onChange={({ currentTarget }) => void onChosen(currentTarget)}
        />
        <button class="primary" onClick={() => void askToHandIn()}>
          Hand in
        </button>
      </div>
    </header>
  );
}
