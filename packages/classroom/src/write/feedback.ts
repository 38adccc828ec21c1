import { makeZip } from "@bingo-kit/archive";
import { compile } from "html-to-text";
import type { Work } from "../grade/works.ts";
import { feedbackPage, type Reader } from "../pages/feedback.tsx";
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
    const [path, page] = [
      paths.get(student.id) ?? "",
      feedbackPage(imported, student, work, maxTotal),
    ];
    pages.set(path, Buffer.from(page));

    // A platform that takes feedback back can place it only beside something that was handed in.
    const name = feedbackStep
      ? work.feedbackName && safePath(work.feedbackName)
      : path.replace("feedback/", "");
    const group = feedbackStep && imported.handIns[index].group;
    if (!name) unreached += Number(student.status !== "missing");
    else if (!group) zipped[name] = asTypeOf(name, page);
    else
      zipped[name] ??= asTypeOf(
        name,
        feedbackPage(
          imported,
          asGroup(
            group,
            students.filter(({ id }) => work.team.includes(id)),
          ),
          { ...work, agreed: { ...work.agreed, showsHidden: undefined } },
          maxTotal,
        ),
      );
  }
  return { pages, zip: makeZip(zipped), unreached };
}

/** One file reaches a whole group, so it must not show what was decided for one member. */
function asGroup(name: string, members: Student[]): Reader {
  const group = { ...members[0], id: name, name };
  if (members.every(({ total }) => total === group.total)) return group;
  const personal = { late: false, latePenalty: undefined, override: undefined, pending: false };
  return { ...group, ...personal, headline: "Each member's total is in the gradebook" };
}

function asTypeOf(name: string, page: string): string | Uint8Array {
  if (name.endsWith(".zip")) return makeZip({ "feedback.html": page });
  return name.endsWith(".html") ? page : toText(page);
}
