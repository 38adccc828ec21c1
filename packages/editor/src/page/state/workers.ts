// The page's workers. Each can be ended without harm to the others.
import { Judge } from "@bingo-kit/judge";
import { startWorker } from "@bingo-kit/judge/browser/start-worker";
import { wrap, type Remote } from "comlink";
import type { Tools } from "../../worker/worker.ts";
import { content } from "./content.ts";

const workerUrl = unpack(content.worker);

async function unpack(packed: string): Promise<string> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(stream, { headers: { "Content-Type": "text/javascript" } });
  return URL.createObjectURL(await response.blob());
}

export const judgeStarted = workerUrl.then((url) => new Judge(() => startWorker(url)));
let lastTurn: Promise<unknown> = judgeStarted;

/** A judge does one job at a time. */
export function withJudge<Result>(job: (judge: Judge) => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(async () => job(await judgeStarted));
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Starts when it is first used, and again after `end`. */
export class ToolWorker {
  private worker: Promise<Worker> | undefined;
  private tools: Promise<Remote<Tools>> | undefined;

  async use<Result>(job: (tools: Remote<Tools>) => Promise<Result>): Promise<Result> {
    this.worker ??= workerUrl.then((url) => new Worker(url, { name: "tools" }));
    this.tools ??= this.worker.then((worker) => wrap<Tools>(worker));
    return job(await this.tools);
  }

  end(): void {
    void this.worker?.then((worker) => worker.terminate());
    this.worker = this.tools = undefined;
  }
}
