// Keeps the quiz's questions ready, so that Test yourself is offered only when there is one.
import type { Files } from "@bingo-kit/assignment";
import type { Question } from "@bingo-kit/coach";
import { computed, effect, signal } from "@preact/signals";
import { isChecking, latestCheck } from "./checking.ts";
import { assignment } from "./content.ts";
import { usedFiles } from "./files.ts";
import { withJudge } from "./workers.ts";

const SEEDS = 2 ** 30;
/** The checks wait while questions are made, so none is made for someone who is still typing. */
const PAUSE_MS = 2000;

const made = signal<{ files: Files; unasked: Question[] }>();

export const nextQuestion = computed(() =>
  made.value?.files === usedFiles.value ? made.value.unasked.at(0) : undefined,
);

export function makeQuestionsAfterEachCheck(): void {
  effect(() => {
    if (isChecking.value || !latestCheck.value?.work?.report.score) return undefined;
    const timer = setTimeout(() => void makeQuestions(), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}

/** Once a set is used up, another is made, on other inputs. */
export function takeQuestion(): Question | undefined {
  const question = nextQuestion.value;
  if (!question || !made.value) return undefined;
  const { files, unasked } = made.value;
  made.value = { files, unasked: unasked.slice(1) };
  if (unasked.length <= 2) void makeQuestions();
  return question;
}

async function makeQuestions(): Promise<void> {
  const files = usedFiles.peek();
  const seed = Math.floor(Math.random() * SEEDS);
  const fresh = await withJudge((grader) => grader.quiz(assignment, { files, notes: [] }, seed));
  const left = made.value?.files === files ? made.value.unasked : [];
  made.value = { files, unasked: [...left, ...fresh] };
}
