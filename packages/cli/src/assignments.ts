import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { packageFile } from "@bingo-kit/basics/node";

const BUILT_IN = packageFile("../assignments");

function isAssignment(folder: string): boolean {
  return existsSync(join(folder, "assignment.json"));
}

export function builtInAssignments(): string[] {
  const names = readdirSync(BUILT_IN).filter((name) => isAssignment(join(BUILT_IN, name)));
  // The lab builds on the others.
  return names.sort((a, b) => Number(a === "lab") - Number(b === "lab"));
}

/** A built-in name comes first. Write ./grid for a folder of the same name. A path starts at `from`. */
export function assignmentFolder(nameOrPath: string, from?: string): string {
  const names = builtInAssignments();
  if (names.includes(nameOrPath)) return join(BUILT_IN, nameOrPath);
  const path = from === undefined || isAbsolute(nameOrPath) ? nameOrPath : join(from, nameOrPath);
  if (isAssignment(path)) return path;
  throw new InputError(
    `"${nameOrPath}" is not an assignment. Give ${names.join(", ")}, or a folder that holds assignment.json.`,
  );
}
