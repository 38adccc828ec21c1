// One card and one list of calls, on each of the student's boards.
import { messageOf } from "@bingo-kit/basics";
import { Board, Controls, gameOf, useSetup } from "@bingo-kit/compare/game";
import type { Card } from "@bingo-kit/core";
import { Value } from "@bingo-kit/ui";
import { useSignal } from "@preact/signals";
import { dequal } from "dequal";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { assignment } from "../../page/state/content.ts";
import { usedFiles } from "../../page/state/files.ts";
import { workerUrl } from "../../page/state/workers.ts";
import { ToolWorker } from "../../storage/tool-worker.ts";
import type { Frame, Playthrough, Subject } from "../worker/play.ts";
import type { LabTools } from "../worker/worker.ts";
import { programs } from "./programs.ts";

const worker = new ToolWorker<LabTools>(workerUrl);

/** What `find` gives for each board, in order, as it comes in. It is asked again when the work or `key` changes. */
function useForEachBoard<Result>(find: (subject: Subject) => Promise<Result>, key = ""): Result[] {
  const results = useSignal<Result[]>([]);
  const files = usedFiles.value;
  useEffect(() => {
    let isCurrent = true;
    results.value = [];
    const findAll = async (): Promise<void> => {
      for (const program of programs) {
        const result = await find({ assignment, files, program });
        if (!isCurrent) return;
        results.value = [...results.value, result];
      }
    };
    void findAll();
    return () => void (isCurrent = false);
  }, [files, key]);
  return results.value;
}

function describeBreakdown(error: unknown): string {
  return `It could not be run: ${messageOf(error)}.`;
}

export function Game(): VNode {
  const [setup, change] = useSetup(1);
  const { card, balls } = gameOf(setup);
  const games = useForEachBoard(
    (subject): Promise<Playthrough> =>
      worker
        .ask((tools) => tools.play(subject, card, balls))
        .catch((error: unknown) => ({ frames: [], fault: describeBreakdown(error) })),
    JSON.stringify([card, balls]),
  );
  const rejections = useForEachBoard((subject) =>
    worker.ask((tools) => tools.runOwnTest(subject)).catch(describeBreakdown),
  );

  const firstWins = games
    .filter(({ frames }) => frames.length > 0)
    .map(({ frames }) => firstWinIn(frames));
  const winsAt = firstWins.filter((call) => call >= 0).sort((a, b) => a - b);
  const haveAllWon = winsAt.length > 0 && winsAt.length === firstWins.length;
  const last = haveAllWon ? Math.max(...winsAt) : balls.length;
  const step = Math.min(setup.step, last);
  const disagreement = firstDisagreementIn(games);
  return (
    <section
      class="game scrolls"
      aria-label="Play"
      aria-busy={games.length < programs.length}
      tabIndex={0}
    >
      <Controls
        setup={setup}
        change={change}
        winsAt={winsAt}
        last={last}
        ofFreeCentre="A board has no free centre. Put a number there."
      />
      {disagreement >= 0 && disagreement <= last && (
        <p class="notice fault">
          Your boards disagree at call {disagreement}, so at least one is wrong.{" "}
          <button onClick={() => change({ step: disagreement })}>Go there</button>
        </p>
      )}
      <div class="designs">
        {programs.map(({ id, board }, index) => (
          <section class="panel" aria-label={`${id} playing`}>
            <h3>{board}</h3>
            {index < rejections.length && <OwnTest rejection={rejections[index]} />}
            <Panel game={games.at(index)} card={card} calls={balls.slice(0, step)} />
          </section>
        ))}
      </div>
    </section>
  );
}

function firstWinIn(frames: Frame[]): number {
  return frames.findIndex(({ hasWon }) => hasWon);
}

function firstDisagreementIn(games: Playthrough[]): number {
  const longest = Math.max(0, ...games.map(({ frames }) => frames.length));
  return Array.from({ length: longest }).findIndex((_, call) => {
    const [first, ...others] = games.flatMap(({ frames }) => frames.at(call) ?? []);
    return others.some(
      ({ marks, hasWon }) => hasWon !== first.hasWon || !dequal(marks, first.marks),
    );
  });
}

interface PanelProps {
  game?: Playthrough;
  card: Card;
  calls: number[];
}

function Panel({ game, card, calls }: PanelProps): VNode {
  const frame = game?.frames.at(calls.length);
  if (!game) return <p>Running…</p>;
  if (!frame) return <pre class="fault">{game.fault}</pre>;
  const before = game.frames[Math.max(calls.length - 1, 0)];
  return (
    <>
      <div class="beside">
        <Board spotlight={{ card, ball: calls.at(-1), winning: [] }} marks={frame.marks} />
        <p class="verdict">
          {frame.hasWon ? `★ Wins at call ${firstWinIn(game.frames)}` : "No win yet"}
        </p>
      </div>
      <div class="state">
        <Value value={frame.state} before={before.state} />
      </div>
    </>
  );
}

function OwnTest({ rejection }: { rejection?: string }): VNode {
  if (rejection === undefined) return <p class="own-test">✓ It passes your test.</p>;
  return (
    <>
      <p class="own-test">✗ Your test does not pass on it.</p>
      <pre class="fault">{rejection}</pre>
    </>
  );
}
