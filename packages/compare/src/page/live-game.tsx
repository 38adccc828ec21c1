import {
  COLUMN_LETTERS,
  describeLine,
  playToFirstWin,
  RULES,
  seededRandom,
  type Card,
  type Marks,
  type RulesName,
} from "@bingo-kit/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aloneWith, deal } from "../deal.ts";
import { DESIGNS } from "../designs.ts";
import { StateView } from "./state-views.tsx";

const AUTO_PLAY_MS = 600;
const SEEDS = 1_000_000;

/** Each step plays the game again from the start, so going back needs no help from a design. */
export function LiveGame({ firstSeed }: { firstSeed: number }): VNode {
  const [setUp, changeSetUp] = useState({ seed: firstSeed, rules: "75-ball" as RulesName });
  const [step, setStep] = useState(0);
  const [isPlaying, setPlaying] = useState(false);

  const rules = RULES[setUp.rules];
  const { card, balls } = deal(rules, seededRandom(setUp.seed));
  const played = DESIGNS.map((design) => {
    const game = design.createGame(rules, aloneWith(card));
    return { id: design.id, game, ...playToFirstWin(game, balls.slice(0, step)) };
  });
  const [{ calls, wins }] = played;
  const isOver = wins.length > 0;

  const goTo = (next: number): void => {
    setPlaying(false);
    setStep(Math.max(next, 0));
  };
  const restart = (change: Partial<typeof setUp>): void => {
    changeSetUp({ ...setUp, ...change });
    goTo(0);
  };
  useEffect(() => {
    if (isOver) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => setStep(step + 1), AUTO_PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isOver, step]);

  // A disabled button would drop the keyboard's focus, so these only say that they are.
  return (
    <>
      <div class="controls">
        <button aria-disabled={isOver} onClick={() => goTo(calls.length + (isOver ? 0 : 1))}>
          Call
        </button>
        <button aria-disabled={calls.length === 0} onClick={() => goTo(calls.length - 1)}>
          Back
        </button>
        <button aria-disabled={isOver} onClick={() => setPlaying(!isPlaying && !isOver)}>
          {isPlaying ? "Pause" : "Auto-play"}
        </button>
        <button onClick={() => restart({ seed: Math.floor(Math.random() * SEEDS) })}>
          New seed
        </button>
        <label>
          Rules{" "}
          <select onChange={(event) => restart({ rules: event.currentTarget.value as RulesName })}>
            {Object.keys(RULES).map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
        <strong role="status">
          {calls.length === 0
            ? "No ball yet"
            : `Call ${calls.length}: ball ${balls[calls.length - 1]}`}
          {isOver && ". Bingo!"}
        </strong>
      </div>
      <p class="calls">
        Seed {setUp.seed}. Lines that win: {rules.lines.join(", ")}. Called: {calls.join(" ")}
      </p>
      <div class="designs">
        {played.map(({ id, game, wins: own }) => (
          <section class="panel" aria-label={id}>
            <h2>{id}</h2>
            <Board card={card} marks={game.marks(0, 0)} />
            <p class="verdict">
              {own.length > 0
                ? `★ Wins on the ${own[0].lines.map(describeLine).join(" and the ")}`
                : "No win yet"}
            </p>
            <StateView design={id} state={game.state} />
          </section>
        ))}
      </div>
    </>
  );
}

function Board({ card, marks }: { card: Card; marks: Marks }): VNode {
  return (
    <table class="board">
      <tr>
        {COLUMN_LETTERS.map((letter) => (
          <th>{letter}</th>
        ))}
      </tr>
      {card.map((numbers, row) => (
        <tr>
          {numbers.map((number, column) => (
            <td>
              {marks[row][column] ? <mark aria-label={`${number}, marked`}>{number}</mark> : number}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}
