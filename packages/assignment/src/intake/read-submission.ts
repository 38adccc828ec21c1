import { InputError } from "@bingo-kit/basics";
import { listFiles } from "@bingo-kit/basics/node";
import type { Assignment } from "../assignment.ts";
import type { Submission } from "../submission.ts";
import { MAX_FILES } from "./limits.ts";
import { takeIn } from "./take-in.ts";

/** Takes in a folder, a zip or a lone file. Throws an InputError if there is nothing to grade. */
export async function readSubmission(assignment: Assignment, path: string): Promise<Submission> {
  const listing = await listFiles(path, MAX_FILES);
  try {
    return await takeIn(assignment, listing.entries);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  } finally {
    listing.close();
  }
}
