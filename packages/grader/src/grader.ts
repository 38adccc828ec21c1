import type { Assignment, CheckSummary, Report, Submission } from "@bingo-kit/assignment";
import type { WrittenCase, Question, QuestionTrace, Trace, ValueQuestion } from "@bingo-kit/coach";
import { dequal } from "dequal";
import { Clock } from "./clock.ts";
import type { Interruption, Job, GraderWorker, Progress, RunningCall, Stage } from "./protocol.ts";

const DEFAULT_SEED = 1;
const OUTPUT_KEPT = 2000;

/** Grades one submission at a time in a worker, and replaces a worker that sticks or dies. */
export class Grader {
  private worker: GraderWorker;
  private workersAssignment: Assignment | undefined;
  private isClosed = false;

  constructor(private readonly startWorker: () => GraderWorker) {
    this.worker = startWorker();
  }

  grade(assignment: Assignment, submission: Submission, seed = DEFAULT_SEED): Promise<Report> {
    return this.finish({ name: "grade", assignment, submission, seed });
  }

  typeErrors(assignment: Assignment, submission: Submission): Promise<string[]> {
    return this.finish({ name: "typeErrors", assignment, submission, seed: DEFAULT_SEED });
  }

  /** The case on which a public check fails, as a program. Null if there is no one case to show. */
  findCase(
    assignment: Assignment,
    submission: Submission,
    checkId: string,
  ): Promise<WrittenCase | null> {
    return this.finish({ name: "findCase", assignment, submission, seed: DEFAULT_SEED, checkId });
  }

  /** Every step of that case. */
  traceCase(
    assignment: Assignment,
    submission: Submission,
    checkId: string,
  ): Promise<Trace | null> {
    return this.finish({ name: "traceCase", assignment, submission, seed: DEFAULT_SEED, checkId });
  }

  /** Up to four questions on the student's own code. */
  quiz(assignment: Assignment, submission: Submission, seed: number): Promise<Question[]> {
    return this.finish({ name: "quiz", assignment, submission, seed });
  }

  /** Every step of a question's call. The submission already has the question's change in it. */
  traceQuestion(
    assignment: Assignment,
    submission: Submission,
    question: ValueQuestion,
  ): Promise<QuestionTrace> {
    return this.finish({
      name: "traceQuestion",
      assignment,
      submission,
      seed: DEFAULT_SEED,
      question,
    });
  }

  listChecks(assignment: Assignment): Promise<CheckSummary[]> {
    const submission = { files: {}, notes: [] };
    return this.finish({ name: "listChecks", assignment, submission, seed: DEFAULT_SEED });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.worker.end();
  }

  private async finish<Result>(job: Omit<Job, "progress">): Promise<Result> {
    const progress: Progress = { findings: [], interruptions: [], isSecondTry: false };
    // This ends, as no stage is tried again once it has been interrupted.
    for (;;) {
      // A worker keeps the last assignment that it was sent.
      const assignment = dequal(job.assignment, this.workersAssignment)
        ? undefined
        : job.assignment;
      this.workersAssignment = job.assignment;
      const ending = await this.attempt({ ...job, assignment, progress });
      if ("result" in ending) return ending.result as Result;

      await this.worker.end();
      if (this.isClosed) throw new Error("grading was stopped");
      this.worker = this.startWorker();
      this.workersAssignment = undefined;
      if ("failure" in ending) throw new Error(ending.failure);
      // The first loss may be the doing of a busy machine, or of an earlier submission.
      if (progress.isSecondTry) progress.interruptions.push(ending);
      progress.isSecondTry = true;
    }
  }

  /** Adds each finding to the job's progress as it arrives. */
  private attempt(job: Job): Promise<{ result: unknown } | { failure: string } | Interruption> {
    return new Promise((resolve) => {
      let stage: Stage | undefined;
      let call: RunningCall | undefined;
      let output = "";
      const end: typeof resolve = (ending) => {
        clock.stop();
        resolve(ending);
      };
      const interrupt = (cause: Interruption["cause"], failure: string): void =>
        end(stage === undefined ? { failure } : { stage, cause, call, output });
      const clock = new Clock(() => interrupt("time", ""));

      this.worker.post(
        job,
        (message) => {
          clock.noteSignOfLife();
          switch (message.kind) {
            case "stage":
              job.progress.findings.push(...message.findings);
              stage = message.stage;
              call = undefined;
              output = "";
              return clock.start(stage);
            case "running":
              call = message.call;
              return;
            case "printed":
              output = (output + message.text).slice(-OUTPUT_KEPT);
              return;
            case "done":
              return end({ result: message.result });
            case "failed":
              return end({ failure: message.cause });
          }
        },
        (cause) => interrupt("crash", cause),
      );
    });
  }
}
