// The page's workers. Each can be ended without harm to the others.
import { Judge } from "@bingo-kit/judge";
import { startWorker } from "@bingo-kit/judge/browser/start-worker";
import type { Tools } from "../../worker/worker.ts";
import { ToolWorker, unpackWorker } from "../parts/index.ts";
import { content } from "./content.ts";

const workerUrl = unpackWorker(content.worker);

export const judgeStarted = workerUrl.then((url) => new Judge(() => startWorker(url)));
let lastTurn: Promise<unknown> = judgeStarted;

/** A judge does one job at a time. */
export function withJudge<Result>(job: (judge: Judge) => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(async () => job(await judgeStarted));
  lastTurn = turn.catch(() => undefined);
  return turn;
}

export function newToolWorker(): ToolWorker<Tools> {
  return new ToolWorker(workerUrl);
}
