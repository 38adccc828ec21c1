// The console.
import { MAIN_FILE } from "@bingo-kit/judge";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Linked } from "./linked.tsx";
import { ownFiles } from "./state/files.ts";
import { run, startRun, stopRun, typeLine } from "./state/running.ts";

const chosenFile = signal(MAIN_FILE);

export function RunPane(): VNode {
  const { output, status, fault } = run.value ?? {};
  const isWaiting = status === "Waiting for input";
  const hasEnded = !isWaiting && status !== "Running…";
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
    if (!isWaiting) return;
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
        </span>
      </div>
      <pre class="scrolls" role="log" aria-label="Output" tabIndex={0} ref={screen}>
        {output}
        {fault && (
          <span class="fault">
            <Linked {...fault} />
          </span>
        )}
      </pre>
      <form class="buttons" onSubmit={send} hidden={!isWaiting && !run.value?.request.typed.length}>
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
