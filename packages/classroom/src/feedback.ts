import { join } from "node:path";
import { makeZip } from "@bingo-kit/archive";
import { writeFileAtomically } from "@bingo-kit/files";
import type { Assignment } from "@bingo-kit/judge";
import type { Graded } from "./grade-all.ts";
import { feedbackPage } from "./pages/feedback.tsx";
import type { Results } from "./results.ts";

/** Short enough for any file system, in any script. */
const MAX_NAME_LENGTH = 60;
const UNSAFE_IN_NAME = /[\\:*?"<>|\p{Cc}\p{Cf}]/gu;

/** Writes each student's page into feedback/, and returns the zip of them for the platform. */
export function writeFeedback(
  assignment: Assignment,
  { students, maxTotal, platform }: Results,
  graded: readonly Graded[],
  { out, showHidden = false }: { out: string; showHidden?: boolean },
): Uint8Array {
  const taken = new Set<string>();
  const zipped: Record<string, string> = {};
  for (const [index, student] of students.entries()) {
    const page = feedbackPage(assignment, student, maxTotal, showHidden);
    const name = `${freeName(student.id, taken)}.html`;
    writeFileAtomically(join(out, "feedback", name), page);

    // A platform that takes feedback back can place it only beside something that was handed in.
    const prefix = graded[index].feedbackPrefix?.replace(UNSAFE_IN_NAME, "-");
    if (prefix) zipped[`${prefix}feedback.html`] = page;
    else if (platform === "Blackboard" || platform === "plain folder") zipped[name] = page;
  }
  return makeZip(zipped);
}

/** A name that is safe on Windows too, and unlike any other in more than its case. */
function freeName(id: string, taken: Set<string>): string {
  const safe = Array.from(id.replace(UNSAFE_IN_NAME, "-").replace(/\/|^\./g, "-"))
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1-");
  let name = safe;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${safe}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
