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
  useEffect(() => {
    screen.current?.scrollTo(0, screen.current.scrollHeight);
    if (isWaiting) input.current?.focus();
  }, [output, status]);

  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    if (hasEnded) return;
    typeLine(input.current?.value ?? "");
    event.currentTarget.reset();
  };
  return (
    <div class="console">
      <div class="buttons">
        <button class="primary" onClick={() => startRun(path)}>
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
      <form class="buttons" onSubmit={send} hidden={hasEnded && !run.value?.request.typed.length}>
        <input
          ref={input}
          aria-label="Keyboard input"
          placeholder="Type a line, and press Enter"
          autocomplete="off"
          readOnly={hasEnded}
        />
        <button type="button" onClick={() => typeLine(null)}>
          End the input
        </button>
      </form>
    </div>
  );
}
