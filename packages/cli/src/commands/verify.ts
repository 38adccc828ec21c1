import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers, mutantsClaim, mutantsOf, verify, type Claim } from "@bingo-kit/authoring";
import { printable } from "@bingo-kit/basics";
import { colors } from "@bingo-kit/basics/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { pageSecrecyClaim, secrecyClaim } from "@bingo-kit/student";
import { assignmentFolder, builtInAssignments } from "../assignments.ts";

interface Options {
  seeds: number;
  pairs: number;
  costs?: boolean;
  mutants?: boolean;
  jobs: number;
}

const isFalse = ({ problems }: Claim): boolean => problems.length > 0;

export async function run(name: string | undefined, options: Options): Promise<void> {
  const folders = (name === undefined ? builtInAssignments() : [name]).map((one) =>
    assignmentFolder(one),
  );
  await GraderPool.using(options.jobs, async (grader) => {
    for (const folder of folders) {
      const assignment = await loadAssignment(folder);
      const answers = await loadAnswers(folder, assignment);
      const mutants = options.mutants && (await mutantsOf(assignment, answers.right[0].files));
      const subject = {
        folder,
        assignment,
        answers,
        grader,
        checks: await grader.listChecks(assignment),
      };
      const claims = [
        ...(await verify({ ...options, ...subject })),
        await secrecyClaim(subject),
        await pageSecrecyClaim(subject),
      ];
      if (mutants && claims.some(isFalse))
        claims.push({
          statement: "the mutants wait until the rest is true",
          problems: [],
          isOpen: true,
        });
      else if (mutants) claims.push(await mutantsClaim(mutants, subject));

      console.log(colors.bold(assignment.id));
      if (claims.some(isFalse)) process.exitCode = 1;
      const inOrder = [...claims.filter(isFalse), ...claims.filter((claim) => !isFalse(claim))];
      for (const [index, claim] of inOrder.entries()) {
        const { problems, notes = [], table = [] } = claim;
        console.log(headingOf(claim, index === 0));
        for (const line of [...problems, ...notes, ...(options.costs ? table : [])])
          console.log(printable(line).replace(/^/gm, "    "));
      }
    }
  });
}

function headingOf(claim: Claim, isFirst: boolean): string {
  if (isFalse(claim))
    return `${colors.red("✗")} not true${isFirst ? ", and the first to mend" : ""}: ${claim.statement}`;
  return `${claim.isOpen ? colors.yellow("-") : colors.green("✓")} ${claim.statement}`;
}
