import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { printable } from "@bingo-kit/basics";
import { COURSE_FILE, COURSE_TEMPLATE, generateCourse } from "@bingo-kit/classroom";
import { assignmentFolder, builtInAssignments } from "../assignments.ts";
import { fillNewFolder } from "../new-folder.ts";
import { run as runCourse } from "./course-run.ts";

export async function run(
  folder: string,
  { sample, jobs }: { sample?: boolean; jobs: number },
): Promise<void> {
  if (sample) {
    await fillNewFolder(folder, sampleFiles);
    console.log(
      "This course is generated from the assignments' right answers and seeded mistakes.\n",
    );
    await runCourse(folder, { jobs });
    return;
  }
  await fillNewFolder(folder, () => ({ [COURSE_FILE]: COURSE_TEMPLATE }));
  mkdirSync(join(folder, "downloads"));
  console.log(
    printable(`Put your dates and rules into ${join(folder, COURSE_FILE)}. Then this writes the handouts:

  npx bingo-kit course run "${folder}"`),
  );
}

async function sampleFiles(): Promise<Record<string, string | Uint8Array>> {
  const weeks = builtInAssignments().map(async (name) => {
    const source = assignmentFolder(name);
    const assignment = await loadAssignment(source);
    return { assignment, answers: await loadAnswers(source, assignment) };
  });
  return generateCourse(await Promise.all(weeks));
}
