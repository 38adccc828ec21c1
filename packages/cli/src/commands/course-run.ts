import type { CourseVersion } from "@bingo-kit/assignment";
import { makeZip } from "@bingo-kit/basics";
import {
  formatCourseSummary,
  readCourse,
  runCourse,
  type CourseOptions,
} from "@bingo-kit/classroom";
import { GraderPool } from "@bingo-kit/grader/node";
import { handoutPage, workspaceFiles } from "@bingo-kit/student";
import { assignmentFolder } from "../assignments.ts";
import { withProgress } from "../progress.ts";

const KIT_FAULT = 2;

export async function run(
  folder: string,
  options: Omit<CourseOptions, "handoutsOf"> & { jobs: number },
): Promise<void> {
  const courseRun = await withProgress("Grading", (show) =>
    GraderPool.using(options.jobs, async (grader) => {
      const course = await readCourse(folder, (id) => assignmentFolder(id, folder), grader);
      return runCourse(course, { ...options, handoutsOf }, grader, show);
    }),
  );

  console.log(formatCourseSummary(courseRun));
  const students = courseRun.graded.flatMap(({ results }) => results.students);
  if (students.some(({ status }) => status === "error")) process.exitCode = KIT_FAULT;
}

async function handoutsOf(
  source: string,
  version: CourseVersion,
): ReturnType<CourseOptions["handoutsOf"]> {
  return {
    html: await handoutPage(source, version),
    zip: makeZip(await workspaceFiles(source, { version })),
  };
}
