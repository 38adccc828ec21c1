import { pathToFileURL } from "node:url";
import { packageFile } from "@bingo-kit/files";
import { InputError, messageOf } from "@bingo-kit/text";
import { Tinypool } from "tinypool";
import type { Assignment } from "./assignment/assignment.ts";
import type { Submission } from "./intake/submission.ts";
import { FULL_SCORE, sumOf, type CheckSummary, type Report } from "./report.ts";

const DEFAULT_SEED = 1;
/**
 * With the sandbox's 64 MB, one thread stays inside Gradescope's 768 MB. A large young generation
 * lets the compiler's trees die there without being copied.
 */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 400, maxYoungGenerationSizeMb: 192 };

/** Grades in worker threads. They start at once, and load the compiler while the caller reads files. */
export class Grader {
  private readonly pool: Tinypool;

  constructor(readonly threads = 1) {
    this.pool = new Tinypool({
      filename: pathToFileURL(packageFile("grader/dist/worker.js")).href,
      minThreads: threads,
      maxThreads: threads,
      resourceLimits: HEAP_LIMITS,
    });
  }

  /** Runs `action` with a grader, and ends its threads afterwards. */
  static async using<Result>(
    threads: number,
    action: (grader: Grader) => Promise<Result>,
  ): Promise<Result> {
    const grader = new Grader(threads);
    try {
      return await action(grader);
    } finally {
      await grader.close();
    }
  }

  grade(assignment: Assignment, submission: Submission, seed = DEFAULT_SEED): Promise<Report> {
    return this.run("grade", assignment, [assignment, submission, seed]);
  }

  listChecks(assignment: Assignment): Promise<CheckSummary[]> {
    return this.run("listChecks", assignment, assignment);
  }

  /** Refuses checks that cannot be loaded, or whose total would scale every grade wrongly. */
  async confirmChecks(assignment: Assignment): Promise<void> {
    const total = sumOf(await this.listChecks(assignment), "maxPoints");
    if (total === FULL_SCORE) return;
    throw new InputError(
      `the checks of ${assignment.id} add up to ${total} points, and must add up to ${FULL_SCORE}`,
    );
  }

  typeErrors(assignment: Assignment, submission: Submission): Promise<string[]> {
    return this.run("typeErrors", assignment, [assignment, submission]);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async run<Result>(name: string, { id }: Assignment, input: unknown): Promise<Result> {
    try {
      return (await this.pool.run(input, { name })) as Result;
    } catch (error) {
      throw new InputError(`the checks of ${id} could not be run: ${messageOf(error)}`);
    }
  }
}
