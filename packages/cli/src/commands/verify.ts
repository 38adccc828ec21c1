import { loadAnswers, loadAssignment, verify } from "@bingo-kit/authoring";
import { Grader } from "@bingo-kit/grader";
import { printable } from "@bingo-kit/text";
import { colors } from "@bingo-kit/text/colors";
import { secrecyClaim } from "@bingo-kit/workspace";
import { assignmentFolder, builtInAssignments } from "../assignments.ts";

export async function run(
  name: string | undefined,
  { seeds, jobs }: { seeds: number; jobs: number },
): Promise<void> {
  const folders = (name === undefined ? builtInAssignments() : [name]).map(assignmentFolder);
  await Grader.using(jobs, async (grader) => {
    for (const folder of folders) {
      const assignment = await loadAssignment(folder);
      const answers = await loadAnswers(folder, assignment);
      const checks = await grader.listChecks(assignment);
      const claims = [
        ...(await verify({ assignment, answers, checks, grader, seeds })),
        await secrecyClaim({ folder, assignment, answers, checks }),
      ];

      console.log(colors.bold(assignment.id));
      for (const { statement, problems } of claims) {
        console.log(
          problems.length === 0
            ? `${colors.green("✓")} ${statement}`
            : `${colors.red("✗")} not true: ${statement}`,
        );
        for (const problem of problems) console.log(printable(problem).replace(/^/gm, "    "));
        if (problems.length > 0) process.exitCode = 1;
      }
    }
  });
}
