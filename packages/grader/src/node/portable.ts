import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Assignment, Files } from "@bingo-kit/assignment";
import { packageFile } from "@bingo-kit/basics/node";

/** What the bundles leave to `npm install`. */
const INSTALLED = ["@jitl/quickjs-wasmfile-release-sync", "@types/node", "typescript"];
const GRADING = ["grader/dist", "sandbox/dist"];
const ASSIGNMENT_FILE = "assignment.json";

interface PortableGrader {
  files: Files;
  dependencies: Record<string, string>;
}

/**
 * A grader for one assignment that runs far from the kit, started by the bundle in the folder `frontEnd`.
 * Its files go under `folder` as they lie under the kit's packages, so `packageFile` finds them.
 */
export function portableGrader(
  assignment: Assignment,
  frontEnd: string,
  folder: string,
): PortableGrader {
  const read = (path: string): string => readFileSync(packageFile(path), "utf8");
  const files: Files = {
    [`${folder}/package.json`]: '{ "type": "module" }\n',
    [`${folder}/${ASSIGNMENT_FILE}`]: JSON.stringify(assignment),
  };
  for (const path of builtFilesOf([frontEnd, ...GRADING])) files[`${folder}/${path}`] = read(path);

  const kit = JSON.parse(read("../package.json")) as PortableGrader;
  const versions = Object.entries(kit.dependencies).filter(([name]) => INSTALLED.includes(name));
  return { files, dependencies: Object.fromEntries(versions) };
}

/** Changes whenever the code that makes a report does. */
export function gradingCodeHash(): string {
  const hash = createHash("sha256");
  for (const path of [...builtFilesOf(GRADING), "../package.json"])
    hash.update(readFileSync(packageFile(path)));
  return hash.digest("hex");
}

function builtFilesOf(folders: string[]): string[] {
  return folders.flatMap((folder) =>
    readdirSync(packageFile(folder)).map((file) => `${folder}/${file}`),
  );
}

/** Inside a portable grader: the assignment that it was made for. */
export function portableAssignment(): Assignment {
  return JSON.parse(readFileSync(packageFile(ASSIGNMENT_FILE), "utf8")) as Assignment;
}
