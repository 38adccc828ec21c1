import { loadAssignment } from "@bingo-kit/authoring";
import { formatSummary, gradeClass, type ClassOptions } from "@bingo-kit/classroom";
import { Grader } from "@bingo-kit/grader";
import { SingleBar } from "cli-progress";
import { assignmentFolder } from "../assignments.ts";

const KIT_FAULT = 2;

export async function run(
  name: string,
  download: string,
  options: ClassOptions & { jobs: number },
): Promise<void> {
  const folder = assignmentFolder(name);
  // The bar draws only on a terminal. Leaving line wrap on means that Ctrl-C has nothing to undo.
  const bar = new SingleBar({
    format: "Grading {bar} {value}/{total}",
    clearOnComplete: true,
    linewrap: true,
  });
  const showProgress = (done: number, total: number): void =>
    done === 0 ? bar.start(total, 0) : bar.update(done);

  const classRun = await Grader.using(options.jobs, async (grader) => {
    const assignment = await loadAssignment(folder);
    await grader.confirmChecks(assignment);
    return gradeClass(assignment, download, options, grader, showProgress);
  }).finally(() => bar.stop());

  console.log(formatSummary(classRun));
  if (classRun.results.students.some(({ status }) => status === "error"))
    process.exitCode = KIT_FAULT;
}
