/** A problem with what the user gave us. Its message is complete, so no stack trace is shown. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
