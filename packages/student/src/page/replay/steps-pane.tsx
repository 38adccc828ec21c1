// The replay of a failing call: its controls, and the program's state at the current step.
import type { Trace } from "@bingo-kit/coach";
import { FailureMessage, QuestionText, ScoreLine, Value } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ARROW_MOVES } from "../../storage/tabs.tsx";
import { Linked } from "../linked.tsx";
import { goToStep, replay, stepIndex } from "../state/replaying.ts";
import { openPane } from "../state/view.ts";
import { changesAt } from "./changes.ts";
import { callStack, nextWithin } from "./navigation.ts";
import { Variables } from "./variables.tsx";

const MAX_CALLS_SHOWN = 8;
const MAX_CHANGES_SHOWN = 2;
const MAX_OUTPUT_SHOWN = 2000;

interface Props {
  trace: Trace;
  index: number;
}

export function StepsPane(): VNode {
  if (!replay.value)
    return (
      <p>
        Choose <b>Step through</b> under a failed check, to see that call line by line.
      </p>
    );
  const { trace, problem } = replay.value;
  if (trace) return <Replay trace={trace} index={stepIndex.value} />;
  return (
    <>
      <Subject />
      <p role="status" tabIndex={-1} ref={takeFocus}>
        {problem ?? "Recording the call…"}
      </p>
    </>
  );
}

/** The controls and the news of this step stay in place, and the state scrolls under them. */
function Replay({ trace, index }: Props): VNode {
  const state = useRef<HTMLDivElement>(null);
  const isShown = openPane.value === "Steps";
  useLayoutEffect(() => {
    if (isShown && state.current) revealChanges(state.current);
  }, [trace, index, isShown]);
  return (
    <div class="replay" onKeyDown={stepByArrow}>
      <div class="controls">
        <Controls trace={trace} index={index} />
        <div class="now" role="status">
          <Changes trace={trace} index={index} />
          <Now trace={trace} index={index} />
        </div>
      </div>
      <div class="program-state" ref={state}>
        <Subject />
        <State trace={trace} index={index} />
      </div>
    </div>
  );
}

/** Where they do not all fit, the later of these wins. */
function revealChanges(state: HTMLElement): void {
  const change = state.querySelector("mark");
  const wanted = [
    state.querySelector(".parts"),
    state.querySelector(".used"),
    change?.closest("table"),
    change,
  ];
  for (const element of wanted) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  // In a narrow window, this takes the page's header off the screen.
  state.closest("main")?.scrollIntoView({ block: "nearest" });
}

/** The question or the failed check that the call belongs to. */
function Subject(): VNode | null {
  const { check, question } = replay.value ?? {};
  if (question)
    return (
      <details class="task">
        <summary>Test yourself. The answer: {question.answer}</summary>
        <QuestionText text={question.text} />
      </details>
    );
  if (!check) return null;
  return (
    <details class="task">
      <summary>
        <ScoreLine {...check} />
      </summary>
      <FailureMessage
        message={check.message && <Linked text={check.message} places={check.failure?.places} />}
        hint={check.hint}
      />
    </details>
  );
}

/** The button that opened this pane is now hidden. */
function takeFocus(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.focus());
}

function stepByArrow(event: KeyboardEvent): void {
  const move = ARROW_MOVES[event.key];
  if (!move || event.altKey) return;
  event.preventDefault();
  goToStep(stepIndex.value + move);
}

function Controls({ trace, index }: Props): VNode {
  const { steps } = trace;
  const { site, depth, returned } = steps[index];
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), [trace]);
  // A step can remove the button that had the focus, and the arrow keys must go on working.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) slider.current?.focus();
  }, [index]);
  const moves: [label: string, to: number][] = [
    ["Back", Math.max(index - 1, 0)],
    ["Forward", Math.min(index + 1, steps.length - 1)],
    ["Over a call", nextWithin(steps, index, depth)],
    ["Out", nextWithin(steps, index, depth - 1)],
  ];
  const position = `Step ${index + 1} of ${steps.length}`;
  return (
    <>
      <div class="buttons">
        {moves.map(([label, to]) => (
          <button
            class={label === "Forward" ? "primary" : undefined}
            aria-disabled={to === index}
            onClick={() => goToStep(to)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="position">
        <input
          ref={slider}
          type="range"
          aria-label="Step"
          aria-valuetext={`${position}, ${returned ? "after" : "before"} line ${site.line}`}
          max={steps.length - 1}
          value={index}
          onInput={({ currentTarget }) => goToStep(currentTarget.valueAsNumber)}
        />
        <span class="quiet">{position}. Keys: ← →</span>
      </div>
    </>
  );
}

function State({ trace, index }: Props): VNode {
  const { steps, output } = trace;
  const isLast = index === steps.length - 1;
  const printed = output
    .slice(0, isLast ? undefined : steps[index].printed)
    .slice(-MAX_OUTPUT_SHOWN);
  const calls = callStack(steps, index);
  return (
    <>
      {trace.isCut && (
        <p class="quiet">This run is long, so only its first {steps.length} steps are recorded.</p>
      )}
      {trace.skipsSetup && (
        <p class="quiet">
          Some of the calls before the failing one are recorded without their steps.
        </p>
      )}
      <nav class="calls" aria-label="Call stack">
        {calls.length > MAX_CALLS_SHOWN && <span>{calls.length - MAX_CALLS_SHOWN} more calls</span>}
        {calls.slice(-MAX_CALLS_SHOWN).map((at) => (
          <span>
            <button class="link" aria-current={at === index} onClick={() => goToStep(at)}>
              {steps[at].site.functionName}
            </button>
          </span>
        ))}
      </nav>
      <Deciders trace={trace} index={index} />
      <Variables trace={trace} index={index} />
      {printed && (
        <section>
          <h3>Output so far</h3>
          <pre>{printed}</pre>
        </section>
      )}
    </>
  );
}

function Changes({ trace, index }: Props): VNode {
  const changes = changesAt(trace.steps, index);
  const more = changes.length - MAX_CHANGES_SHOWN;
  return (
    <p class="changes">
      {changes.slice(0, MAX_CHANGES_SHOWN).map(({ name, value }) => (
        <mark>
          <code>{name}</code>{" "}
          {value === undefined ? (
            "changed"
          ) : (
            <>
              is now <code>{value}</code>
            </>
          )}
        </mark>
      ))}
      {more > 0 && <span>and {more} more</span>}
    </p>
  );
}

function Deciders({ trace, index }: Props): VNode | null {
  const { deciders } = trace.steps[index];
  if (!deciders) return null;
  return (
    <ul class="parts" aria-label="What decides the condition">
      {deciders.map(({ line, text, isTrue }) => (
        <li>
          Line {line} stops at <code>{text}</code>, which is {String(isTrue)}.
        </li>
      ))}
    </ul>
  );
}

function Now({ trace: { steps, fault, isCut }, index }: Props): VNode {
  const { site, returned } = steps[index];
  const isLast = index === steps.length - 1;
  if (isLast && fault) return <span class="fault">{fault}</span>;
  if (isLast && !isCut)
    return (
      <>
        The call has ended. <pre>{replay.value?.check?.failure?.outcome}</pre>
      </>
    );
  if (returned === undefined) return <>Line {site.line} is about to run.</>;
  if (returned === "undefined") return <>{site.functionName} returns, with no result.</>;
  return (
    <>
      {site.functionName} returns <Value value={returned} />
    </>
  );
}
