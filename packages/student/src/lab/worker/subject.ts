import { sourceFiles, type Files } from "@bingo-kit/assignment";
import { withoutPrivateNames } from "@bingo-kit/coach";
import { describeFault, programOf } from "@bingo-kit/grader/editing";
import { Fault, type Session } from "@bingo-kit/sandbox";
import type { Adapter, Subject } from "../content.ts";

export function adapterOf({ adapter }: Subject): Adapter {
  const module = { exports: {} as { default: Adapter } };
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the adapter travels as text
  Reflect.apply(new Function("module", adapter), undefined, [module]);
  return module.exports.default;
}

/** Runs the work as the checks do, without its try-out code. Gives what stopped it, if anything did. */
export async function faultIn(
  subject: Subject,
  files: Files,
  action: (session: Session) => void,
): Promise<string | undefined> {
  try {
    // Otherwise, fields whose names begin with # could not be shown.
    const open = sourceFiles(files)
      .map(withoutPrivateNames)
      .map(({ path, text }) => [path, text] as const);
    const program = await programOf(subject.assignment, Object.fromEntries(open));
    await program.run({ seed: 1, onRemark: () => undefined }, action);
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return describeFault(error);
    throw error;
  }
}
