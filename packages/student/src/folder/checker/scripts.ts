import { exitStatusOf, sumOf } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { GraderPool, portableAssignment } from "@bingo-kit/grader/node";
import { runCase, writeCaseToDebug } from "./case.ts";
import { nextHint } from "./hint.ts";
import { formatProgress, formatTask } from "./progress.ts";
import { submit } from "./submit.ts";
import { watch } from "./watch.ts";
import { checkWork } from "./work.ts";

interface Script {
  takesTask: boolean;
  /** Gives the exit status. */
  run: (grader: GraderPool, task: number | undefined, asJson: boolean) => Promise<number>;
}

const SCRIPTS: Record<string, Script | undefined> = {
  test: {
    takesTask: true,
    async run(grader, task, asJson) {
      const work = await checkWork(grader);
      if (asJson) console.log(JSON.stringify(work.report, null, 2));
      else console.log(task ? formatTask(work, task) : formatProgress(work));
      const checks = work.report.checks.filter((check) => check.task === (task ?? check.task));
      return exitStatusOf({
        ...work.report,
        checks,
        score: sumOf(checks, "points"),
        maxScore: sumOf(checks, "maxPoints"),
      });
    },
  },
  hint: {
    takesTask: true,
    run: async (grader, task) => print(nextHint(await checkWork(grader), task)),
  },
  case: { takesTask: true, run: runCase },
  // The debugger's launch setting runs this first.
  "write-case": { takesTask: false, run: writeCaseToDebug },
  watch: { takesTask: false, run: watch },
  submit: { takesTask: false, run: async (grader) => print(submit(await checkWork(grader))) },
};

/** Runs one of the workspace's npm scripts, and gives its exit status. */
export function runScript([name, ...typed]: string[]): Promise<number> {
  const words = typed.filter((word) => name !== "test" || word !== "--json");
  const { length } = portableAssignment().tasks;
  const script = Object.hasOwn(SCRIPTS, name) ? SCRIPTS[name] : undefined;
  const task = /^\d+$/.test(words.join(" ")) ? Number(words[0]) : undefined;
  const isTask = script?.takesTask && task !== undefined && task >= 1 && task <= length;
  if (!script || (words.length > 0 && !isTask)) throw new InputError(usage(words, length));
  return GraderPool.using(1, (grader) => script.run(grader, task, words.length < typed.length));
}

function usage(words: string[], tasks: number): string {
  return `${words.length > 0 ? `"${words.join(" ")}" is not understood here. ` : ""}Usage, where N is a task from 1 to ${tasks}:

  npm test             npm test -- N        npm test -- --json
  npm run hint         npm run hint -- N
  npm run case         npm run case -- N
  npm run watch
  npm run submit`;
}

function print(text: string): number {
  console.log(text);
  return 0;
}
