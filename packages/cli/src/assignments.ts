import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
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

/** A built-in name comes first. Write ./grid for a folder of the same name. */
export function assignmentFolder(nameOrPath: string): string {
  const names = builtInAssignments();
  if (names.includes(nameOrPath)) return join(BUILT_IN, nameOrPath);
  if (isAssignment(nameOrPath)) return nameOrPath;
  throw new InputError(
    `"${nameOrPath}" is not an assignment. Give ${names.join(", ")}, or a folder that holds assignment.json.`,
  );
}

export async function builtInLabPage(): Promise<string> {
  const { labPage } = await import("@bingo-kit/student");
  return labPage(["grid", "fields", "objects"].map(assignmentFolder));
}
