import { join } from "node:path";
import { bundleFile, loadAssignment } from "@bingo-kit/authoring";
import { offlinePage, packedWorker } from "@bingo-kit/pages/offline";
import { TITLE, type Content } from "./content.ts";

export type { Adapter } from "./content.ts";

/** Each folder is an assignment with a lab.ts. The page gets its starter, and none of its checks. */
export async function labPage(folders: readonly string[]): Promise<string> {
  const subjects = folders.map(async (folder) => ({
    assignment: { ...(await loadAssignment(folder, { publicOnly: true })), suite: "", handout: "" },
    adapter: await bundleFile(join(folder, "lab.ts")),
  }));
  const content: Content = { subjects: await Promise.all(subjects), worker: packedWorker("lab") };
  return offlinePage("lab", TITLE, content);
}
