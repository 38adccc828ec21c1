// One card and one list of calls, on each of the student's programs.
import { Board, Controls, gameOf, useSetup } from "@bingo-kit/compare/game";
import { range, type Card } from "@bingo-kit/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Playthrough } from "../worker/play.ts";
import { opened, type Found } from "./programs.ts";

export function Game(): VNode {
  const [setup, change] = useSetup(1);
  const { card, balls } = gameOf(setup);
  const played = useSignal<Record<string, Found<Playthrough>>>({});
  const game = JSON.stringify([card, balls, opened.value.map(({ original }) => original.value)]);
  useEffect(() => {
    let isCurrent = true;
    played.value = {};
    for (const program of opened.value) {
      void program
        .find((tools) => tools.play(program.subject, program.original.value, card, balls))
        .then((found) => isCurrent && (played.value = { ...played.value, [program.id]: found }));
    }
    return () => void (isCurrent = false);
  }, [game]);

  const games = opened.value.map(({ id }) => played.value[id]?.value?.frames ?? []);
  const winsAt = games
    .map(firstWinIn)
    .filter((call) => call >= 0)
    .sort((a, b) => a - b);
  const last = Math.max(
    ...games.map((frames) => (frames.at(-1)?.wins ? frames.length - 1 : balls.length)),
  );
  const step = Math.min(setup.step, last);
  return (
    <div>
      <Controls setup={setup} change={change} winsAt={winsAt} last={last} />
      <div class="designs">
        {opened.value.map(({ id }) => (
          <section class="panel" aria-label={`${id} playing`}>
            <Panel id={id} found={played.value[id]} card={card} calls={balls.slice(0, step)} />
          </section>
        ))}
      </div>
    </div>
  );
}

function firstWinIn(frames: Frame[]): number {
  return frames.findIndex(({ wins }) => wins);
}

function Panel({
  id,
  found,
  card,
  calls,
}: {
  id: string;
  found: Found<Playthrough>;
  card: Card;
  calls: number[];
}): VNode {
  const { frames = [], fault = found?.problem } = found?.value ?? {};
  const at = Math.min(calls.length, frames.length - 1);
  const stop = calls.length >= frames.length && fault && <pre class="fault">{fault}</pre>;
  if (at < 0)
    return (
      <>
        <h3>{id}</h3>
        {stop || <p>Running…</p>}
      </>
    );

  const { marks, state, answer, wins, winning } = frames[at];
  const rows = range(0, 4).map((row) => marks.slice(row * 5, row * 5 + 5));
  const departsAt = frames.findIndex(({ departure }) => departure);
  return (
    <>
      <div class="beside">
        <Board spotlight={{ card, ball: calls[at - 1], winning }} marks={rows} />
        <div>
          <h3>{id}</h3>
          <p class="verdict">{wins ? `★ Wins at call ${firstWinIn(frames)}` : "No win yet"}</p>
          <p class="quiet">{answer}</p>
        </div>
      </div>
      {departsAt >= 0 && (
        <p class="notice fault">
          At call {departsAt} it departs from its assignment's rules: {frames[departsAt].departure}.
        </p>
      )}
      {stop}
      <pre tabIndex={0}>{state}</pre>
    </>
  );
}
