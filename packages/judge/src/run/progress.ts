// The worker's side of a job's progress.
import type { Observer } from "@bingo-kit/sandbox";
import type { Interruption, Progress, Send, Stage } from "../protocol.ts";

const SIGN_OF_LIFE_MS = 200;

export function interruptionIn(
  { interruptions }: Progress,
  wanted: Stage,
): Interruption | undefined {
  return interruptions.find(({ stage }) => stage === wanted);
}

/** Tells the host that the program is still taking steps. */
export function observerFor({ isSecondTry }: Progress, send: Send): Observer {
  let lastSent = performance.now();
  return {
    onPrint: isSecondTry ? (text) => send({ kind: "printed", text }) : undefined,
    onProgress(activity, findLoop) {
      if (!isSecondTry && performance.now() < lastSent + SIGN_OF_LIFE_MS) return;
      lastSent = performance.now();
      send({ kind: "running", call: { activity, places: findLoop() } });
    },
  };
}
