// A quiz question on the student's own code. The bug is planted in a copy, never in their files.
import type { CheckResult } from "@bingo-kit/assignment";
import { QuestionCode } from "@bingo-kit/ui";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ask } from "../storage/dialog.tsx";
import { assignment } from "./state/content.ts";
import { usedFiles } from "./state/files.ts";
import { startReplay } from "./state/replaying.ts";
import { withJudge } from "./state/workers.ts";

const SEEDS = 2 ** 30;

export function TestYourself({ task, checks }: { task: number; checks: CheckResult[] }): VNode {
  const isBusy = useSignal(false);
  const onClick = async (): Promise<void> => {
    isBusy.value = true;
    await askQuestion(task, checks).finally(() => (isBusy.value = false));
  };
  return (
    <button aria-disabled={isBusy.value} onClick={() => void (isBusy.value || onClick())}>
      {isBusy.value ? "Making a question…" : "Test yourself"}
    </button>
  );
}

async function askQuestion(task: number, checks: CheckResult[]): Promise<void> {
  const title = "Test yourself";
  const submission = { files: usedFiles.value, notes: [] };
  const seed = Math.floor(Math.random() * SEEDS);
  const question = (
    await withJudge((grader) => grader.quiz(assignment, submission, seed, task))
  ).at(0);
  if (question?.kind !== "bug") {
    ask({ title, body: <p>No question could be made from your code for this task.</p> });
    return;
  }
  const [check] = checks.filter(({ id }) => id === question.checkId);
  const replay = (): void =>
    void startReplay(
      { ...check, status: "failed", points: 0, message: `${question.text}\n\n${question.answer}` },
      { [question.file]: question.planted },
    );
  const body = (
    <>
      <QuestionCode code={question.code} />
      <pre class="asked">{question.text}</pre>
      <details>
        <summary>The answer</summary>
        <pre class="asked">{question.answer}</pre>
      </details>
      <p>This is a copy. Your own files have not changed.</p>
    </>
  );
  ask({ title, body, action: ["Step through it", replay] });
}
