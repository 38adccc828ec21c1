import { join } from "node:path";
import { packageFile } from "@bingo-kit/basics/node";

export const REPOSITORY = packageFile("..");

/** The folder of one of the kit's own assignments. */
export function builtIn(id: string): string {
  return join(REPOSITORY, "assignments", id);
}
