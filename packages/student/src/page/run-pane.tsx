// The console.
import { MAIN_FILE, TYPE_CHECK_ID } from "@bingo-kit/assignment";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Linked } from "./linked.tsx";
import { latestCheck } from "./state/checking.ts";
import { allFiles, ownFiles } from "./state/files.ts";
import { run, startRun, stopRun, typeLine } from "./state/running.ts";

const chosenFile = signal(MAIN_FILE);

/** As in a terminal, each whole line is entered, and the rest waits for Enter. */
function pasteLines(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!pasted.includes("\n")) return;
  event.preventDefault();
  const input = event.currentTarget;
  const before = input.value.slice(0, input.selectionStart ?? 0);
  const after = input.value.slice(input.selectionEnd ?? 0);
  const lines = (before + pasted + after).split(/\r?\n/);
  input.value = lines.pop() ?? "";
  for (const line of lines) typeLine(line);
}

export function RunPane(): VNode {
  const { output, status, fault } = run.value ?? {};
  const isWaiting = status === "Waiting for input";
  const hasEnded = !isWaiting && status !== "Running…";
  const isEdited = run.value && run.value.request.files !== allFiles.value;
  // The checks know more of an error than a run does.
  const checks = fault && !isEdited ? (latestCheck.value?.work?.report.checks ?? []) : [];
  const syntaxError = checks.find((check) => check.syntaxError);
  const advice =
    syntaxError ?? checks.find((check) => check.id === TYPE_CHECK_ID && check.status === "failed");
  const paths = [...new Set([MAIN_FILE, ...Object.keys(ownFiles.value)])].filter((path) =>
    path.endsWith(".ts"),
  );
  const path = paths.includes(chosenFile.value) ? chosenFile.value : MAIN_FILE;

  const screen = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [output, status]);

  const start = (): void => {
    startRun(path);
    // An answer may be typed before the program asks for it.
    input.current?.focus();
  };
  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    if (hasEnded) return;
    typeLine(input.current?.value ?? "");
    event.currentTarget.reset();
  };
  return (
    <div class="console">
      <div class="buttons">
        <button class="primary" onClick={start}>
          Run
        </button>
        <select
          aria-label="File to run"
          value={path}
          onChange={({ currentTarget }) => (chosenFile.value = currentTarget.value)}
        >
          {paths.map((one) => (
            <option value={one}>{one}</option>
          ))}
        </select>
        <button aria-disabled={hasEnded} onClick={stopRun}>
          Stop
        </button>
        <span class="quiet" role="status">
          {status}
          {isWaiting && isEdited && ", with your code as it was. Run it again to use your edits."}
        </span>
      </div>
      <pre class="scrolls" role="log" aria-label="Output" tabIndex={0} ref={screen}>
        {output}
        {fault && (
          <span class="fault">
            {!syntaxError && <Linked {...fault} />}
            {advice && (
              <Linked text={`\n${advice.message ?? ""}`} places={advice.failure?.places} />
            )}
          </span>
        )}
      </pre>
      <form class="buttons" onSubmit={send}>
        <input
          ref={input}
          aria-label="Keyboard input"
          placeholder={hasEnded ? "Run the program, to type to it" : "Type a line, and press Enter"}
          autocomplete="off"
          readOnly={hasEnded}
          onPaste={hasEnded ? undefined : pasteLines}
        />
        <button type="button" aria-disabled={hasEnded} onClick={() => typeLine(null)}>
          End the input
        </button>
      </form>
    </div>
  );
}
