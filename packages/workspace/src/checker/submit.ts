import { join } from "node:path";
import { makeZip } from "@bingo-kit/archive";
import { writeFileAtomically } from "@bingo-kit/files";
import { handInFiles } from "@bingo-kit/judge";
import { plural, printable } from "@bingo-kit/text";
import { colors } from "@bingo-kit/text/colors";
import { unwrittenFiles, WORKSPACE, type Work } from "./work.ts";

/** Writes the zip, even of unfinished work, and says what is in it. */
export function submit(work: Work): string {
  const { assignment, files, report } = work;
  const zip = join(WORKSPACE, `${assignment.id}-submission.zip`);
  writeFileAtomically(zip, makeZip(handInFiles(assignment, files)));

  const failing = report.checks.filter(({ status }) => status !== "passed").length;
  const warnings = unwrittenFiles(work).map((file) => `you have not written ${file} yet.`);
  if (failing > 0) {
    warnings.unshift(`your work still fails ${plural(failing, "public check")}. See: npm test`);
  }
  return [
    ...warnings.map((warning) => colors.yellow(`Warning: ${warning}`)),
    printable(`Zipped ${Object.keys(files).join(", ")}.`),
    "Nothing has been sent. Upload this file where your instructor asks for it:",
    printable(`  ${zip}`),
  ].join("\n");
}
