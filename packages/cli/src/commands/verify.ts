import { loadAnswers, loadAssignment, verify } from "@bingo-kit/authoring";
import { pageSecrecyClaim } from "@bingo-kit/editor";
import { Grader } from "@bingo-kit/grader";
import { printable } from "@bingo-kit/text";
import { colors } from "@bingo-kit/text/colors";
import { secrecyClaim } from "@bingo-kit/workspace";
import { assignmentFolder, builtInAssignments } from "../assignments.ts";

export async function run(
  name: string | undefined,
  { seeds, pairs, costs, jobs }: { seeds: number; pairs: number; costs?: boolean; jobs: number },
): Promise<void> {
  const folders = (name === undefined ? builtInAssignments() : [name]).map(assignmentFolder);
  await Grader.using(jobs, async (grader) => {
    for (const folder of folders) {
      const assignment = await loadAssignment(folder);
      const answers = await loadAnswers(folder, assignment);
      const checks = await grader.listChecks(assignment);
      const claims = [
        ...(await verify({ assignment, answers, checks, grader, seeds, pairs })),
        await secrecyClaim({ folder, assignment, answers, checks }),
        await pageSecrecyClaim({ folder, assignment, answers, checks }),
      ];

      console.log(colors.bold(assignment.id));
      for (const { statement, problems, table = [] } of claims) {
        console.log(
          problems.length === 0
            ? `${colors.green("✓")} ${statement}`
            : `${colors.red("✗")} not true: ${statement}`,
        );
        for (const line of [...problems, ...(costs ? table : [])])
          console.log(printable(line).replace(/^/gm, "    "));
        if (problems.length > 0) process.exitCode = 1;
      }
    }
  });
}
