// Errors that no caller can catch. On Node they end the program, so they must not vanish here.
import { describeError } from "./errors.ts";
import { host } from "./host.ts";
import { Original, plainJson } from "./originals.ts";

function report(error: unknown): void {
  host.uncaught(plainJson(describeError(error)));
}

/** Runs `action` once the current code has finished. */
export function later(action: () => unknown): void {
  Original.Promise.resolve().then(action).catch(report);
}

/** For a call whose result nothing takes, such as that of an async main. */
export function unawaited(result: unknown): void {
  if (result instanceof Original.Promise) result.catch(report);
}
