// Test yourself: the quiz's questions, one at a time. A change is made in a copy, never in the student's files.
import type { Question } from "@bingo-kit/coach";
import { Modal, QuestionCode, QuestionText } from "@bingo-kit/ui";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nextQuestion, takeQuestion } from "./state/practising.ts";
import { replayQuestion } from "./state/replaying.ts";

const TITLE = "Test yourself";

export function TestYourself(): VNode {
  const asked = useSignal<Question | undefined>(undefined);
  const question = asked.value;
  const askNext = (): void => {
    asked.value = takeQuestion();
  };
  const onClose = (answer: string): void => {
    asked.value = undefined;
    if (answer && question) void replayQuestion(question);
  };
  return (
    <>
      {nextQuestion.value && (
        <p>
          <button onClick={askNext}>{TITLE}</button>{" "}
          <span class="quiet">on what your own code does</span>
        </p>
      )}
      {question && (
        <Modal label={TITLE} onClose={onClose}>
          <Practice key={question} question={question} onNext={askNext} />
        </Modal>
      )}
    </>
  );
}

function Practice({ question, onNext }: { question: Question; onNext: () => void }): VNode {
  const wasRight = useSignal<boolean | undefined>(undefined);
  const isAnswered = wasRight.value !== undefined;
  const whole = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    whole.current?.querySelector(".asked-about")?.scrollIntoView({ block: "center" });
    input.current?.focus();
  }, []);
  const check = (event: Event): void => {
    event.preventDefault();
    wasRight.value ??= isRight(input.current?.value ?? "", question);
  };
  return (
    <div class="practice" ref={whole}>
      <QuestionCode code={question.code} about={question.kind === "bug" ? undefined : question} />
      <div class="question">
        <h2>{TITLE}</h2>
        <QuestionText text={question.text} />
        <form onSubmit={check}>
          <label>
            {question.kind === "bug" ? "The line's number" : "Your answer"}
            <input ref={input} required autocomplete="off" readOnly={isAnswered} />
          </label>
          {!isAnswered && <button class="primary">Check</button>}
        </form>
        <p role="status">
          {isAnswered && (
            <>
              <b>{wasRight.value ? "Right." : "Not quite."}</b> The answer: {question.answer}
            </>
          )}
        </p>
        <form method="dialog" class="buttons">
          <button value="">Close</button>
          {isAnswered && nextQuestion.value && (
            <button type="button" onClick={onNext}>
              Another question
            </button>
          )}
          {isAnswered && (
            <button class="primary" value="replay">
              Show me the step
            </button>
          )}
        </form>
      </div>
    </div>
  );
}

/** Capitals, quotes, brackets and commas make no difference. */
function isRight(typed: string, { kind, line, answer }: Question): boolean {
  if (kind === "bug") return /\d+/.exec(typed)?.[0] === String(line);
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replace(/["'[\],\s]+/g, " ")
      .trim();
  return plain(typed) === plain(answer);
}
