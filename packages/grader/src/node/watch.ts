import { once } from "node:events";
import { relative } from "node:path";
import { messageOf, printable } from "@bingo-kit/basics";

/** An editor's save can be several events: write a copy, delete, rename. */
const SETTLE_MS = 40;
const NOT_WORK = /(^|[\\/])(node_modules|\.[^\\/.][^\\/]*)([\\/]|$)|~$/;

/**
 * Runs `check` now and after every change under `path`, one run at a time. It never returns.
 * With `showProblem`, the caller has the screen to itself.
 */
export async function watchSubmission(
  path: string,
  check: () => Promise<void>,
  showProblem?: (message: string) => void,
): Promise<never> {
  const { watch } = await import("chokidar");
  const changes = new EventTarget();
  let timer: NodeJS.Timeout | undefined;

  const watcher = watch(path, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    ignored: (changed) => NOT_WORK.test(relative(path, changed)),
  });
  // A file that vanishes in the middle of a save is no reason to stop.
  watcher.on("error", () => undefined);
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => changes.dispatchEvent(new Event("settled")), SETTLE_MS);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  for (;;) {
    // Listening starts before the check, so that a save during it is not missed.
    const nextChange = once(changes, "settled");
    if (!showProblem) console.clear();
    await check().catch((error: unknown) =>
      (showProblem ?? console.error)(printable(messageOf(error))),
    );
    if (!showProblem) console.error("\nWatching for changes. Ctrl-C ends this.");
    await nextChange;
  }
}
