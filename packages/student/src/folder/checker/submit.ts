import { join } from "node:path";
import { handInFiles, handInName, handInWarnings, type Work } from "@bingo-kit/assignment";
import { makeZip, printable } from "@bingo-kit/basics";
import { colors, writeFileAtomically } from "@bingo-kit/basics/node";
import { WORKSPACE } from "./work.ts";

/** Writes the zip, even of unfinished work, and says what is in it. */
export function submit(work: Work): string {
  const { assignment, files } = work;
  const zip = join(WORKSPACE, handInName(assignment));
  writeFileAtomically(zip, makeZip(handInFiles(assignment, files)));

  const warnings = handInWarnings(work);
  return [
    ...warnings.map((warning) => colors.yellow(`Warning: ${warning}`)),
    printable(`Zipped ${Object.keys(files).join(", ")}.`),
    "Nothing has been sent. Upload this file where your instructor asks for it:",
    printable(`  ${zip}`),
  ].join("\n");
}
