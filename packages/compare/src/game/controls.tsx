import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf, MAX_SEED, type ChangeSetup, type Setup } from "./setup.ts";

const AUTO_PLAY_MS = 600;
const SEEDS = 1_000_000;

interface Props {
  setup: Setup;
  change: ChangeSetup;
  /** The numbers of calls at which there is a win, in order. */
  winsAt: number[];
  /** The number of calls after which the game ends. */
  last: number;
  /** What to say of a card with a FREE centre, on a page that has no such rules. */
  ofFreeCentre?: string;
  children?: ComponentChildren;
}

export function Controls({ setup, change, winsAt, last, ofFreeCentre, children }: Props): VNode {
  const { balls, problem } = gameOf(setup);
  const step = Math.min(setup.step, last);
  const isOver = step === last;
  const [isPlaying, setPlaying] = useState(false);
  const stopAnd: ChangeSetup = (changed) => {
    setPlaying(false);
    change(changed);
  };
  useEffect(() => {
    if (isOver) setPlaying(false);
    const timer = isPlaying
      ? setTimeout(() => change({ step: step + 1 }), AUTO_PLAY_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isOver, setup]);

  // A disabled button would drop the keyboard's focus, so these only say that they are.
  const goTo = (label: string, next: number): VNode => (
    <button aria-disabled={next === step} onClick={() => stopAnd({ step: next })}>
      {label}
    </button>
  );
  return (
    <>
      <div class="game-controls buttons">
        {goTo("Call", Math.min(step + 1, last))}
        {goTo("Back", Math.max(step - 1, 0))}
        <button aria-disabled={isOver} onClick={() => setPlaying(!isPlaying && !isOver)}>
          {isPlaying ? "Pause" : "Auto-play"}
        </button>
        {goTo("Jump to the win", winsAt.find((win) => win > step) ?? last)}
        {goTo("Restart", 0)}
        <button
          onClick={() => stopAnd({ seed: Math.floor(Math.random() * SEEDS), card: "", calls: "" })}
        >
          New seed
        </button>
        <GameForm setup={setup} change={stopAnd} ofFreeCentre={ofFreeCentre} />
        {children}
        <strong role="status">
          {step === 0 ? "No ball yet" : `Call ${step}: ball ${balls[step - 1]}`}
          {winsAt.includes(step) ? ". Bingo!" : isOver && ". No calls are left."}
        </strong>
      </div>
      {problem && (
        <p class="notice fault" role="alert">
          {problem}. This is the seed's game instead.
        </p>
      )}
      <p class="called">
        Seed {setup.seed}. Called: {balls.slice(0, step).join(" ")}
      </p>
    </>
  );
}

function GameForm({
  setup,
  change,
  ofFreeCentre,
}: Pick<Props, "setup" | "change" | "ofFreeCentre">): VNode {
  const [problem, setProblem] = useState<string>();
  useEffect(() => setProblem(undefined), [setup]);
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const { seed, card, calls } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const typed = { seed: Number(seed), card, calls };
    const found =
      (/\bfree\b/i.test(card) ? ofFreeCentre : undefined) ?? gameOf({ ...setup, ...typed }).problem;
    setProblem(found);
    if (found) return;
    form.closest("details")?.removeAttribute("open");
    change(typed);
  };
  return (
    <details onKeyDown={closeOnEscape}>
      <summary>Type a game</summary>
      <form
        key={[setup.seed, setup.card, setup.calls].join()}
        class="panel"
        autocomplete="off"
        onSubmit={onSubmit}
      >
        <label>
          Seed{" "}
          <input
            name="seed"
            type="number"
            required
            min={0}
            max={MAX_SEED}
            defaultValue={setup.seed}
          />
        </label>
        <label>
          Card, as five rows of five numbers
          <textarea name="card" rows={5} placeholder="From the seed" defaultValue={setup.card} />
        </label>
        <label>
          Calls <input name="calls" placeholder="From the seed" defaultValue={setup.calls} />
        </label>
        {problem && (
          <p class="fault" role="alert">
            {problem}
          </p>
        )}
        <button>Play this game</button>
      </form>
    </details>
  );
}

function closeOnEscape({
  key,
  currentTarget,
}: KeyboardEvent & { currentTarget: HTMLDetailsElement }): void {
  if (key !== "Escape") return;
  currentTarget.open = false;
  currentTarget.querySelector("summary")?.focus();
}
