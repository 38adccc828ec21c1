import { Grader } from "@bingo-kit/grader";
import { startWorker } from "@bingo-kit/grader/browser";

/** Starts a grader, and gives a way to use it. It does one job at a time. */
export function graderIn(
  workerUrl: Promise<string>,
): <Result>(job: (grader: Grader) => Promise<Result>) => Promise<Result> {
  const started = workerUrl.then((url) => new Grader(() => startWorker(url)));
  let lastTurn: Promise<unknown> = started;
  return (job) => {
    const turn = lastTurn.then(async () => job(await started));
    lastTurn = turn.catch(() => undefined);
    return turn;
  };
}
