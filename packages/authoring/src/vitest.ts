import { join } from "node:path";
import { loadAssignment, readSubmission } from "@bingo-kit/assignment/node";
import { formatCheck, GraderPool } from "@bingo-kit/grader/node";
import { afterAll, describe, expect, it } from "vitest";
import { loadAnswers } from "./answers.ts";

/** Shows each check as a vitest test: on the reference, or on the work that SUBMISSION names. */
export async function describeChecks(testsFolder: string): Promise<void> {
  const folder = join(testsFolder, "..");
  const grader = new GraderPool();
  afterAll(() => grader.close());

  const assignment = await loadAssignment(folder);
  const submission = process.env.SUBMISSION
    ? await readSubmission(assignment, process.env.SUBMISSION)
    : { files: (await loadAnswers(folder, assignment)).right[0].files, notes: [] };
  const { checks } = await grader.grade(assignment, submission);

  describe(assignment.title, () => {
    for (const check of checks) {
      it(`task ${check.task}: ${check.title}`, () => {
        expect(check.status, `\n${formatCheck(check)}\n`).toBe("passed");
      });
    }
  });
}
