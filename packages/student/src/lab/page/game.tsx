// One card and one list of calls, on each of the student's programs.
import { plural } from "@bingo-kit/basics";
import { Board, Controls, gameOf, useSetup } from "@bingo-kit/compare/game";
import { range, type Card } from "@bingo-kit/core";
import { Value } from "@bingo-kit/ui";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Playthrough } from "../worker/play.ts";
import { FailedCheck, TryAgain } from "./findings.tsx";
import { foundBy, opened, type Found, type OpenedWork } from "./programs.ts";

export function Game(): VNode {
  const [setup, change] = useSetup(1);
  const { card, balls } = gameOf(setup);
  const played = useSignal<Record<string, Found<Playthrough>>>({});
  const game = JSON.stringify([
    card,
    balls,
    opened.value.map(({ original, tries }) => [original.value, tries.value]),
  ]);
  useEffect(() => {
    let isCurrent = true;
    played.value = {};
    for (const program of opened.value) {
      void foundBy(
        program.ask((tools) => tools.play(program.subject, program.original.value, card, balls)),
      ).then((found) => isCurrent && (played.value = { ...played.value, [program.id]: found }));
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
      <Controls
        setup={setup}
        change={change}
        winsAt={winsAt}
        last={last}
        ofFreeCentre="None of your programs has a free centre. Put a number there."
      />
      <div class="designs">
        {opened.value.map((program) => (
          <section class="panel" aria-label={`${program.id} playing`}>
            <OldFailures
              program={program}
              card={card}
              playCalls={(calls) => change({ calls: calls.join(" "), step: calls.length })}
            />
            <Panel
              id={program.id}
              found={played.value[program.id]}
              card={card}
              calls={balls.slice(0, step)}
            />
          </section>
        ))}
      </div>
    </div>
  );
}

/** One game hides most bugs, so the public checks come first. */
function OldFailures({
  program,
  card,
  playCalls,
}: {
  program: OpenedWork;
  card: Card;
  playCalls: (calls: number[]) => void;
}): VNode {
  const found = program.oldFailures.value;
  const failures = found?.value ?? [];
  const wrongGame = useSignal<number[]>();
  useEffect(() => {
    let isCurrent = true;
    wrongGame.value = undefined;
    if (failures.length > 0)
      void foundBy(
        program.ask((tools) => tools.findWrongGame(program.subject, program.original.value, card)),
      ).then((game) => isCurrent && (wrongGame.value = game?.value));
    return () => void (isCurrent = false);
  }, [found, card.join()]);

  const calls = wrongGame.value;
  return (
    <>
      {!found && <p class="quiet">Running its public checks…</p>}
      {found?.value?.length === 0 && <p class="quiet">It passes its public checks.</p>}
      {program.isFromOtherHandout && (
        <p class="notice">
          This zip is from another version of the handout. If that had other rules, what is called a
          fault here may be none.
        </p>
      )}
      {failures.length > 0 && (
        <details class="notice fault">
          <summary>
            It fails {plural(failures.length, "public check")}, first: {failures[0].title}
          </summary>
          {failures.map((check) => (
            <FailedCheck check={check} />
          ))}
        </details>
      )}
      {calls && <button onClick={() => playCalls(calls)}>Play a game that shows a fault</button>}
      <TryAgain program={program} found={found} />
    </>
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
        <Board
          spotlight={{ card, ball: calls.length === at ? calls[at - 1] : undefined, winning }}
          marks={rows}
        />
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
      {found?.value?.isMarkedByPage && (
        <p class="notice">
          The page made these marks, as it could not steer your playGame to these balls.
        </p>
      )}
      <Value value={state} before={frames[Math.max(at - 1, 0)].state} />
    </>
  );
}
