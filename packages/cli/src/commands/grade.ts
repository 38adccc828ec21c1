import { statSync } from "node:fs";
import { exitStatusOf } from "@bingo-kit/assignment";
import { explainFileError } from "@bingo-kit/basics/node";
import { formatReport, GraderPool, watchSubmission } from "@bingo-kit/grader/node";
import { assignmentFolder } from "../assignments.ts";
import { printJson } from "../print.ts";

interface Options {
  public?: boolean;
  watch?: boolean;
  json?: boolean;
}

export async function run(name: string, path: string, options: Options): Promise<void> {
  const folder = assignmentFolder(name);
  await GraderPool.using(1, async (grader) => {
    // Imported here, so that they load while the grader's process starts.
    const { loadAssignment, readSubmission } = await import("@bingo-kit/assignment/node");
    const assignment = await loadAssignment(folder, { publicOnly: options.public });
    if (!options.public) await grader.confirmChecks(assignment);

    async function grade(): Promise<void> {
      const report = await grader.grade(assignment, await readSubmission(assignment, path));
      if (options.json) printJson(report);
      else console.log(formatReport(report, assignment));
      process.exitCode = exitStatusOf(report);
    }

    await (options.watch ? keepGrading(path, grade) : grade());
  });
}

function keepGrading(path: string, grade: () => Promise<void>): Promise<never> {
  try {
    statSync(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
  return watchSubmission(path, grade);
}
