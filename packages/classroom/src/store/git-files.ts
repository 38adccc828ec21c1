// What a class's folder needs if it is kept in git.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";

/** A student's id can end in anything, so no pattern may fit a folder in fixes/ or history/. */
export const GIT_IGNORES = {
  // Each copy of the folder writes its own.
  outputs: [
    "/feedback/",
    "/feedback.zip",
    "/report.html",
    "/results.json",
    "/grades.csv",
    "/upload.csv",
    "/comments.csv",
    "/store/similar.json",
    "/store/written*",
  ],
  setAside: ["/*.edited*"],
  locks: ["/rubric.yaml.lock/", "/marks/*.lock/"],
  halfWritten: ["*.tmp", "!*.tmp/"],
};

export function startGitFiles(folder: string): void {
  const files = {
    ".gitignore": Object.values(GIT_IGNORES).flat(),
    // Work is known by its hash, which other line ends would change.
    ".gitattributes": ["* -text"],
  };
  for (const [name, lines] of Object.entries(files))
    if (!existsSync(join(folder, name)))
      writeFileAtomically(join(folder, name), `${lines.join("\n")}\n`);
}
