// The failing call that the student is stepping through.
import type { CheckResult, Files } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import type { Trace, TraceStep } from "@bingo-kit/coach";
import { batch, computed, signal } from "@preact/signals";
import { assignment } from "./content.ts";
import { usedFiles } from "./files.ts";
import { openFile, openPane } from "./view.ts";
import { withJudge } from "./workers.ts";

/** With neither a trace nor a problem, it is still being recorded. */
export const replay = signal<{
  check: CheckResult;
  planted?: Files;
  trace?: Trace;
  problem?: string;
}>();
export const stepIndex = signal(0);
export const currentStep = computed((): TraceStep | undefined =>
  openPane.value === "Steps" ? replay.value?.trace?.steps[stepIndex.value] : undefined,
);

/** With `planted`, those files are run in place of the student's own. */
export async function startReplay(check: CheckResult, planted?: Files): Promise<void> {
  const recording = { check };
  batch(() => {
    replay.value = recording;
    openPane.value = "Steps";
  });
  let trace: Trace | null = null;
  let problem =
    "This failure is not about one call of your code, so there is nothing to step through.";
  try {
    const submission = { files: { ...usedFiles.value, ...planted }, notes: [] };
    trace = await withJudge((grader) => grader.traceCase(assignment, submission, check.id));
  } catch (error) {
    problem = `The call could not be recorded: ${messageOf(error)}.`;
  }
  if (replay.value !== recording) return;
  batch(() => {
    replay.value = trace?.steps.length
      ? { check, planted, trace }
      : { check, problem: trace?.fault ?? problem };
    // The first step inside the failing call.
    goToStep((trace?.callAt ?? 0) + 1);
  });
}

export function goToStep(index: number): void {
  const steps = replay.value?.trace?.steps;
  if (!steps) return;
  batch(() => {
    stepIndex.value = Math.max(0, Math.min(index, steps.length - 1));
    openFile.value = { path: steps[stepIndex.value].site.path };
  });
}

/** A recording says nothing of code that has changed since. */
export function endReplayOnEdit(): void {
  usedFiles.subscribe(() => {
    replay.value = undefined;
    if (openPane.peek() === "Steps") openPane.value = "Checks";
  });
}
