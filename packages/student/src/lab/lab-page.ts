import { join } from "node:path";
import type { Assignment, CourseVersion } from "@bingo-kit/assignment";
import { bundleFile, loadAssignment } from "@bingo-kit/assignment/node";
import { packageFile } from "@bingo-kit/basics/node";
import { offlinePage, packedWorker } from "../offline-page.tsx";
import { TITLE, type Content } from "./content.ts";

/** Each folder is an assignment with a lab.ts. The page gets its starter and its public checks. */
export async function labPage(
  folders: readonly string[],
  version?: CourseVersion,
): Promise<string> {
  const subjects = folders.map(async (folder) => ({
    assignment: await publicPartOf(folder),
    adapter: await bundleFile(join(folder, "lab.ts")),
  }));
  const content: Content = {
    lab: await publicPartOf(packageFile("../assignments/lab"), version),
    subjects: await Promise.all(subjects),
    worker: packedWorker("lab"),
  };
  return offlinePage("lab", TITLE, content);
}

async function publicPartOf(folder: string, version?: CourseVersion): Promise<Assignment> {
  return { ...(await loadAssignment(folder, { publicOnly: true, ...version })), handout: "" };
}
