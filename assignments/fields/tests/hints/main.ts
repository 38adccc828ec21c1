// Names the mistake behind a failed check of task 5, where it is sure.
import { allowingExit, passes, type Context } from "@bingo-kit/grader/checks";
import { bingoClass, newCard } from "../program.ts";

/** Whether main crashes with no card in place, and works once one is put there for it. */
export function diagnoseCrash(context: Context): string | undefined {
  const mainRuns = (): boolean =>
    passes(() => allowingExit(() => bingoClass(context).call("main")));
  context.program.provideInput("2");
  if (mainRuns() || bingoClass(context).get("gameCard") !== undefined) return undefined;
  bingoClass(context).set("gameCard", newCard(context));
  return mainRuns() ? "no-card-yet" : undefined;
}
