// Describes an error for the host.
import type { Cause, Thrown } from "../protocol.ts";
import { Original } from "./originals.ts";

const causes = new WeakMap<object, Cause>();

/** For an error that the sandbox makes itself, and so knows the reason for. */
export function withCause(error: Error, cause: Cause): Error {
  causes.set(error, cause);
  return error;
}

export function describeError(error: unknown): Thrown {
  let text = "a value that cannot be shown";
  try {
    text = Original.String(error);
  } catch {
    // It has no toString, or one that throws.
  }
  if (!(error instanceof Original.Error)) return { text, stack: "" };
  const { name, stack } = error;
  return { text, stack: Original.String(stack), name, cause: causes.get(error) };
}
