import type { Report } from "@bingo-kit/assignment";
import { loadAssignment, readSubmission } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import type { GraderPool } from "@bingo-kit/grader/node";
import { workspaceFiles } from "../folder/files.ts";

/** A student's folder for the assignment in `folder`, as `start` makes it. */
export async function writeWorkspace(folder: string): Promise<string> {
  return temporaryFolder(await workspaceFiles(folder));
}

/** The report that an instructor gets for a student's folder or zip. */
export async function gradeWork(grader: GraderPool, folder: string, work: string): Promise<Report> {
  const assignment = await loadAssignment(folder);
  return grader.grade(assignment, await readSubmission(assignment, work));
}
