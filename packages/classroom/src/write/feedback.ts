import { makeZip } from "@bingo-kit/basics";
import { compile } from "html-to-text";
import type { Work } from "../grade/works.ts";
import { feedbackPage, type Reader } from "../pages/feedback.tsx";
import { platformNamed } from "../platforms/index.ts";
import type { Results, Student } from "../results.ts";
import { safePath } from "../store/file-names.ts";
import { feedbackPaths, type Contents } from "../store/outputs.ts";
import type { ImportedClass } from "../store/store.ts";
import { sharesFeedback } from "./feedback-route.ts";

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
    const path = paths.get(student.id) ?? "";
    const page = feedbackPage(imported, student, work, maxTotal);
    pages.set(path, Buffer.from(page));

    const name = feedbackStep
      ? work.feedbackName && safePath(work.feedbackName)
      : path.replace("feedback/", "");
    if (!name) unreached += Number(student.status !== "missing");
    else if (!sharesFeedback(imported, work)) zipped[name] = asTypeOf(name, page);
    else zipped[name] ??= asTypeOf(name, groupPage(imported, work, students, maxTotal));
  }
  return { pages, zip: makeZip(zipped), unreached };
}

/** One file reaches a whole group, so it must not show what was decided or said for one member. */
function groupPage(
  imported: ImportedClass,
  work: Work,
  students: readonly Student[],
  maxTotal: number,
): string {
  const members = students.filter(({ id }) => work.team.includes(id));
  const name = work.group ?? work.name;
  const group: Reader = {
    ...members[0],
    id: name,
    name,
    comment: undefined,
    excused: undefined,
    extraDays: undefined,
  };
  const reader: Reader = members.every(({ total }) => total === group.total)
    ? group
    : {
        ...group,
        late: false,
        latePenalty: undefined,
        override: undefined,
        pending: false,
        headline: "Each member's total is in the gradebook",
      };
  const agreed = { ...work.agreed, showsHidden: undefined };
  return feedbackPage(imported, reader, { ...work, agreed }, maxTotal);
}

function asTypeOf(name: string, page: string): string | Uint8Array {
  if (name.endsWith(".zip")) return makeZip({ "feedback.html": page });
  return name.endsWith(".html") ? page : toText(page);
}
