// The call that the student is stepping through.
import type { CheckResult, Files, Submission } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import type { Question, Trace, TraceStep } from "@bingo-kit/coach";
import type { Grader } from "@bingo-kit/grader";
import { batch, computed, signal } from "@preact/signals";
import { assignment } from "./content.ts";
import { usedFiles } from "./files.ts";
import { openFile, openPane } from "./view.ts";
import { withJudge } from "./workers.ts";

interface Replay {
  /** What is replayed: one of these two. */
  check?: CheckResult;
  question?: Question;
  /** These are run in place of the student's own files. */
  planted?: Files;
  trace?: Trace;
  problem?: string;
}

/** With neither a trace nor a problem, it is still being recorded. */
export const replay = signal<Replay>();
export const stepIndex = signal(0);
export const currentStep = computed((): TraceStep | undefined =>
  openPane.value === "Steps" ? replay.value?.trace?.steps[stepIndex.value] : undefined,
);

/** A trace, and the step to show first. */
type Recorded = { trace: Trace; decidingStep: number } | null;

export function startReplay(check: CheckResult): Promise<void> {
  return record({ check }, (grader, submission) => recordCase(grader, submission, check.id));
}

export function replayQuestion(question: Question): Promise<void> {
  const planted = question.planted === undefined ? {} : { [question.file]: question.planted };
  return record({ question, planted }, (grader, submission) =>
    question.kind === "bug"
      ? recordCase(grader, submission, question.checkId)
      : grader.traceQuestion(assignment, submission, question),
  );
}

/** It opens at the first step inside the failing call. */
async function recordCase(
  grader: Grader,
  submission: Submission,
  checkId: string,
): Promise<Recorded> {
  const trace = await grader.traceCase(assignment, submission, checkId);
  return trace && { trace, decidingStep: trace.callAt + 1 };
}

async function record(
  subject: Replay,
  job: (grader: Grader, submission: Submission) => Promise<Recorded>,
): Promise<void> {
  batch(() => {
    replay.value = subject;
    openPane.value = "Steps";
  });
  let recorded: Recorded = null;
  let problem =
    "This failure is not about one call of your code, so there is nothing to step through.";
  try {
    const submission = { files: { ...usedFiles.value, ...subject.planted }, notes: [] };
    recorded = await withJudge((grader) => job(grader, submission));
  } catch (error) {
    problem = `The call could not be recorded: ${messageOf(error)}.`;
  }
  if (replay.value !== subject) return;
  const { trace, decidingStep = 0 } = recorded ?? {};
  batch(() => {
    replay.value = trace?.steps.length
      ? { ...subject, trace }
      : { ...subject, problem: trace?.fault ?? problem };
    goToStep(decidingStep);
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
