import {
  FULL_SCORE,
  sumOf,
  type Assignment,
  type CheckSummary,
  type Report,
  type Submission,
} from "@bingo-kit/assignment";
import { InputError, messageOf } from "@bingo-kit/basics";
import type { WrittenCase, Question } from "@bingo-kit/coach";
import pLimit, { type LimitFunction } from "p-limit";
import { Grader } from "../grader.ts";
import { startWorker } from "./start-worker.ts";

/** Grades in child processes. They start at once, and load the compiler while the caller reads files. */
export class GraderPool {
  private readonly graders: readonly Grader[];
  private readonly idle: Grader[];
  private readonly inTurn: LimitFunction;

  constructor(readonly threads = 1) {
    this.graders = Array.from({ length: threads }, () => new Grader(startWorker));
    this.idle = [...this.graders];
    this.inTurn = pLimit(threads);
  }

  /** Runs `action` with a grader, and ends its processes afterwards. */
  static async using<Result>(
    threads: number,
    action: (grader: GraderPool) => Promise<Result>,
  ): Promise<Result> {
    const grader = new GraderPool(threads);
    try {
      return await action(grader);
    } finally {
      await grader.close();
    }
  }

  grade(assignment: Assignment, submission: Submission, seed?: number): Promise<Report> {
    return this.run(assignment, (grader) => grader.grade(assignment, submission, seed));
  }

  findCase(
    assignment: Assignment,
    submission: Submission,
    checkId: string,
  ): Promise<WrittenCase | null> {
    return this.run(assignment, (grader) => grader.findCase(assignment, submission, checkId));
  }

  quiz(assignment: Assignment, submission: Submission, seed: number): Promise<Question[]> {
    return this.run(assignment, (grader) => grader.quiz(assignment, submission, seed));
  }

  listChecks(assignment: Assignment): Promise<CheckSummary[]> {
    return this.run(assignment, (grader) => grader.listChecks(assignment));
  }

  /** Refuses checks that cannot be loaded, or whose total would scale every grade wrongly. */
  async confirmChecks(assignment: Assignment): Promise<CheckSummary[]> {
    const checks = await this.listChecks(assignment);
    const total = sumOf(checks, "maxPoints");
    if (total === FULL_SCORE) return checks;
    throw new InputError(
      `the checks of ${assignment.id} add up to ${total} points, and must add up to ${FULL_SCORE}`,
    );
  }

  typeErrors(assignment: Assignment, submission: Submission): Promise<string[]> {
    return this.run(assignment, (grader) => grader.typeErrors(assignment, submission));
  }

  async close(): Promise<void> {
    await Promise.all(this.graders.map((grader) => grader.close()));
  }

  private run<Result>(
    { id }: Assignment,
    job: (grader: Grader) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(async () => {
      const [grader] = this.idle.splice(-1);
      try {
        return await job(grader);
      } catch (error) {
        throw new InputError(`the checks of ${id} could not be run: ${messageOf(error)}`);
      } finally {
        this.idle.push(grader);
      }
    });
  }
}
