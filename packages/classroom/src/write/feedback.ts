import { makeZip } from "@bingo-kit/archive";
import { compile } from "html-to-text";
import type { Work } from "../grade/works.ts";
import { feedbackPage } from "../pages/feedback.tsx";
import { platformNamed } from "../platforms/index.ts";
import type { Results, Student } from "../results.ts";
import { safePath } from "../store/file-names.ts";
import { feedbackPaths, type Contents } from "../store/outputs.ts";
import type { ImportedClass } from "../store/store.ts";

const toText = compile({
  wordwrap: 100,
  selectors: [
    ...["h1", "h2", "h3"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: ".total", format: "block" },
  ],
});

/** A page for each student, and a zip of them for the platform. `unreached` have work but no file in it. */
export function feedbackFiles(
  imported: ImportedClass,
  works: readonly Work[],
  { students, maxTotal }: Results,
): { pages: Contents; zip: Uint8Array; unreached: number } {
  const { feedbackStep } = platformNamed(imported.platform);
  const paths = feedbackPaths(students);
  const pages: Contents = new Map();
  const zipped: Record<string, string | Uint8Array> = {};
  let unreached = 0;
  for (const [index, student] of students.entries()) {
    const work = works[index];
    const pageFor = (reader: Student): string => feedbackPage(imported, reader, work, maxTotal);
    const [path, page] = [paths.get(student.id) ?? "", pageFor(student)];
    pages.set(path, Buffer.from(page));

    // A platform that takes feedback back can place it only beside something that was handed in.
    const name = feedbackStep
      ? work.feedbackName && safePath(work.feedbackName)
      : path.replace("feedback/", "");
    const group = feedbackStep && imported.handIns[index].group;
    if (!name) unreached += Number(student.status !== "missing");
    else if (!group) zipped[name] = asTypeOf(name, page);
    // One file reaches the whole group, so it must not show what was decided for one member.
    else if (!(name in zipped) || !hasOwnMarks(student))
      zipped[name] = asTypeOf(name, pageFor({ ...student, id: group, name: group }));
  }
  return { pages, zip: makeZip(zipped), unreached };
}

function hasOwnMarks({ override, latePenalty, penaltyByPolicy }: Student): boolean {
  return override !== undefined || (latePenalty !== undefined && !penaltyByPolicy);
}

function asTypeOf(name: string, page: string): string | Uint8Array {
  if (name.endsWith(".zip")) return makeZip({ "feedback.html": page });
  return name.endsWith(".html") ? page : toText(page);
}
