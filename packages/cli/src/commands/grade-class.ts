import { loadAssignment } from "@bingo-kit/assignment/node";
import { formatSummary, gradeClass, readKnown, type ClassOptions } from "@bingo-kit/classroom";
import { GraderPool } from "@bingo-kit/grader/node";
import { assignmentFolder } from "../assignments.ts";
import { withProgress } from "../progress.ts";

const KIT_FAULT = 2;

export async function run(
  name: string,
  download: string,
  options: ClassOptions & { jobs: number; known?: string[] },
): Promise<void> {
  const folder = assignmentFolder(name);
  const classRun = await withProgress("Grading", (show) =>
    GraderPool.using(options.jobs, async (grader) => {
      const assignment = await loadAssignment(folder);
      await grader.confirmChecks(assignment);
      const knownWork = await readKnown(assignment, folder, options.known);
      return gradeClass(assignment, download, { ...options, knownWork }, grader, show);
    }),
  );

  console.log(formatSummary(classRun));
  if (classRun.results.students.some(({ status }) => status === "error"))
    process.exitCode = KIT_FAULT;
}
