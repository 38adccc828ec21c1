// The program in the console.
import { messageOf } from "@bingo-kit/basics";
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { RunRequest, RunResult } from "../worker/run.ts";
import { assignment } from "./content.ts";
import { allFiles } from "./files.ts";
import { newToolWorker } from "./workers.ts";

interface Run extends Omit<RunResult, "wantsInput"> {
  request: RunRequest;
  status: "Running…" | "Waiting for input" | "Finished" | "Stopped";
}

const worker = newToolWorker();
export const run = signal<Run>();

/** Lines that were entered before the program asked for them. */
let typedAhead: (string | null)[] = [];

export function startRun(path: string): void {
  stopRun();
  typedAhead = [];
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  void perform({ files: allFiles.value, path, seed, limits: assignment.limits, typed: [] }, "");
}

export function typeLine(line: string | null): void {
  typedAhead.push(line);
  sendTypedLines();
}

function sendTypedLines(): void {
  if (run.value?.status !== "Waiting for input" || typedAhead.length === 0) return;
  const { request, output } = run.value;
  void perform({ ...request, typed: [...request.typed, ...typedAhead.splice(0)] }, output);
}

export function stopRun(): void {
  if (!run.value || run.value.status === "Finished") return;
  if (run.value.status === "Running…") worker.end();
  run.value = { ...run.value, status: "Stopped" };
}

async function perform(request: RunRequest, earlier: string): Promise<void> {
  run.value = { request, output: earlier, status: "Running…" };
  const update = (change: Partial<Run>): void => {
    if (run.value?.request === request && run.value.status === "Running…")
      run.value = { ...run.value, ...change };
  };
  // A repeated run first prints again what is already shown.
  const onOutput = (output: string): void => update(earlier.startsWith(output) ? {} : { output });
  try {
    const { wantsInput, ...result } = await worker.use((tools) =>
      tools.runProgram(request, proxy(onOutput)),
    );
    update({
      ...result,
      status: wantsInput ? "Waiting for input" : result.fault ? "Stopped" : "Finished",
    });
    sendTypedLines();
  } catch (error) {
    worker.end();
    update({
      status: "Stopped",
      fault: { text: `The program could not be run: ${messageOf(error)}` },
    });
  }
}
