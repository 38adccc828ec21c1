// Errors that no caller can catch. On Node they end the program, so they must not vanish here.
import { host } from "./host.ts";
import { Original } from "./originals.ts";

function report(error: unknown): void {
  const stack = error instanceof Original.Error ? error.stack : undefined;
  host.uncaught(Original.String(error), stack ?? "");
}

/** Runs `action` once the current code has finished. */
export function later(action: () => unknown): void {
  Original.Promise.resolve().then(action).catch(report);
}

/** For a call whose result nothing takes, such as that of an async main. */
export function unawaited(result: unknown): void {
  if (result instanceof Original.Promise) result.catch(report);
}
