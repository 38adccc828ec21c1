import { Grader, watchSubmission } from "@bingo-kit/grader";
import { exitStatusOf } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { nextHint } from "./hint.ts";
import { formatProgress } from "./progress.ts";
import { submit } from "./submit.ts";
import { checkWork, WORKSPACE } from "./work.ts";

/** Runs one of the workspace's npm scripts, and gives its exit status. */
export function runScript(name: string): Promise<number> {
  return Grader.using(1, async (grader) => {
    switch (name) {
      case "test": {
        const work = await checkWork(grader);
        console.log(formatProgress(work));
        return exitStatusOf(work.report);
      }
      case "watch":
        return watchSubmission(WORKSPACE, async () => {
          console.log(formatProgress(await checkWork(grader)));
        });
      case "hint":
        console.log(nextHint(await checkWork(grader)));
        return 0;
      case "submit":
        console.log(submit(await checkWork(grader)));
        return 0;
      default:
        throw new InputError("Give test, watch, hint or submit.");
    }
  });
}
