import { listFiles } from "@bingo-kit/archive";
import type { Assignment, Submission } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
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
