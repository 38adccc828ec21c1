// The worker's side of the grader.
import { messageOf } from "@bingo-kit/basics";
import type { Job, Send } from "./protocol.ts";
import { prepare, type Prepared } from "./run/build.ts";
import {
  failingCaseIn,
  gradeSubmission,
  summaryOf,
  traceOfCaseIn,
  typeErrorsIn,
} from "./run/grade.ts";
import { quizOn, traceOfQuestion } from "./run/quiz.ts";
import { Stages } from "./run/stages.ts";

let prepared: Prepared;

export async function serve(job: Job, send: Send): Promise<void> {
  try {
    send({ kind: "done", result: await perform(job, new Stages(job.progress, send)) });
  } catch (error) {
    send({ kind: "failed", cause: messageOf(error) });
  }
}

function perform(job: Job, stages: Stages): unknown {
  if (job.assignment) prepared = prepare(job.assignment);
  switch (job.name) {
    case "grade":
      return gradeSubmission(prepared, job, stages);
    case "findCase":
      return failingCaseIn(prepared, job, stages);
    case "traceCase":
      return traceOfCaseIn(prepared, job, stages);
    case "quiz":
      return quizOn(prepared, job, stages);
    case "traceQuestion":
      return traceOfQuestion(prepared, job, stages);
    case "typeErrors":
      return typeErrorsIn(prepared, job, stages);
    case "listChecks":
      return prepared.checks.map(summaryOf);
  }
}
