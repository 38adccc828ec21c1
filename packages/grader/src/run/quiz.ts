// Hands the coach what it needs for a quiz: the built work, and a way to run checks on it.
import {
  chooseQuestions,
  recordQuestion,
  type Judge,
  type Question,
  type QuestionTrace,
  type QuizSubject,
} from "@bingo-kit/coach";
import { tryOuts } from "../code/try-out.ts";
import type { Job } from "../protocol.ts";
import { build, programOf, type Built, type Prepared } from "./build.ts";
import { runnerFor } from "./readings.ts";
import type { Stages } from "./stages.ts";
import { loadSmallCalls } from "./suite.ts";

export async function quizOn(prepared: Prepared, job: Job, stages: Stages): Promise<Question[]> {
  const { assignment, askedFor, givenFiles, checks } = prepared;
  const { files } = job.submission;
  const built = await build(prepared, files, stages, tryOuts);
  const hasSyntaxError = built.code.problems.some(({ isSyntax }) => isSyntax);

  const judgeOf = (work: Built): Judge => {
    // The checks keep the seed that they grade with.
    const runner = runnerFor(prepared, work, { ...job, seed: 1 }, stages);
    return async (checkId) => {
      const [check] = checks.filter(({ id }) => id === checkId);
      const { verdict } = await stages.nextFinding((stop) =>
        runner.judge({ ...check, diagnose: undefined }, [], stop),
      );
      // The check's short clock must not run on while the coach compiles.
      stages.begin("record");
      return verdict;
    };
  };

  const subject: QuizSubject = {
    files: [...givenFiles, ...built.own],
    trees: hasSyntaxError ? [] : built.code.trees,
    askedFor,
    entryFunction: assignment.entryFunction,
    checks,
    smallCalls: loadSmallCalls(assignment),
    judge: judgeOf(built),
    judgeWith: async (path, text) =>
      judgeOf({ ...built, program: await programOf(assignment, { ...files, [path]: text }) }),
    async run(program, body) {
      if (stages.begin("record")) return undefined;
      const options = { ...stages.observer, seed: 1, askedFor, onRemark: () => undefined };
      return program.run(options, body);
    },
  };
  return chooseQuestions(subject, job.seed);
}

export async function traceOfQuestion(
  prepared: Prepared,
  { submission, question }: Job,
  stages: Stages,
): Promise<QuestionTrace> {
  const { own } = await build(prepared, submission.files, stages, tryOuts);
  if (!question || stages.begin("record")) throw new Error("the call did not end");
  return recordQuestion(question, { own, given: prepared.givenFiles }, stages.observer.onProgress);
}
