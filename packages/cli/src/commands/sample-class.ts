import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { generateClass } from "@bingo-kit/classroom";
import { assignmentFolder } from "../assignments.ts";
import { run as gradeClass } from "./grade-class.ts";

interface Options {
  out: string;
  students: number;
  jobs: number;
}

export async function run(name: string, { out, students, jobs }: Options): Promise<void> {
  const folder = assignmentFolder(name);
  const assignment = await loadAssignment(folder);
  const sample = generateClass(assignment, await loadAnswers(folder, assignment), students);

  const [download, gradebook, results] = ["download.zip", "gradebook.csv", "results"].map((part) =>
    join(out, `generated-${assignment.id}-${part}`),
  );
  writeFileAtomically(download, sample.download);
  writeFileAtomically(gradebook, sample.gradebook);
  console.log(
    printable(`This class is generated from the assignment's right answers and seeded mistakes. Running:
  bingo-kit grade-class "${name}" "${download}" --gradebook "${gradebook}" --out "${results}"
`),
  );
  await gradeClass(name, download, { out: results, gradebook, jobs });
}
