import { join } from "node:path";
import { plural } from "@bingo-kit/basics";
import type { Work } from "../grade/works.ts";
import { reportPage } from "../pages/report.tsx";
import { platformNamed } from "../platforms/index.ts";
import type { Move, Results } from "../results.ts";
import { startGitFiles } from "../store/git-files.ts";
import { feedbackPaths, replaceOutputs, type Contents } from "../store/outputs.ts";
import type { ImportedClass, Store } from "../store/store.ts";
import { feedbackFiles } from "./feedback.ts";
import { fillGradebook } from "./gradebook.ts";
import { gradesCsv } from "./grades.ts";
import { resultsJson } from "./results-json.ts";
import { maximumOf } from "./scaling.ts";

export function outputNames({ gradebook, handIns }: ImportedClass): string[] {
  return [
    ...["report.html", "grades.csv", "feedback.zip", "results.json"],
    ...(gradebook ? ["upload.csv", "comments.csv"] : []),
    ...feedbackPaths(handIns).values(),
  ];
}

/** Returns each output, with a word on it. */
export function writeClass(
  imported: ImportedClass,
  works: readonly Work[],
  results: Results,
  { store, moves }: { store: Store; moves: Move[][] },
): string[] {
  const { assignment, gradebook } = imported;
  const contents: Contents = new Map();
  const written: string[] = [];
  const describe = (name: string, what: string): number =>
    written.push(`${join(store.folder, name)}: ${what}`);
  const add = (name: string, content: string | Uint8Array, what: string): void => {
    contents.set(name, content);
    describe(name, what);
  };

  add("report.html", reportPage(imported, results, works, moves), "open this first");
  if (gradebook && maximumOf(gradebook) !== undefined) {
    const { upload, comments, summary } = fillGradebook(gradebook, works, results);
    const { name, importStep = "", commentsStep = "" } = platformNamed(gradebook.platform);
    add("upload.csv", upload, `the file to import into ${name}: ${importStep}. ${summary}`);
    for (const step of gradebook.steps ?? []) describe("upload.csv", step);
    if (comments) add("comments.csv", comments, `your comments: ${commentsStep}`);
  }
  add("grades.csv", gradesCsv(assignment, results.students), "points for each task");

  const { pages, zip, unreached } = feedbackFiles(imported, works, results);
  const { feedbackStep = "a page for each student, named by id" } = platformNamed(
    imported.platform,
  );
  const lacking =
    unreached > 0
      ? `. For ${plural(unreached, "student")} with no upload that can carry it, send the page in feedback/`
      : "";
  add("feedback.zip", zip, feedbackStep + lacking);
  for (const [path, page] of pages) contents.set(path, page);
  describe(
    "marks.csv",
    "yours to fill in, with columns adjust, due, group and show_hidden if you need them",
  );
  describe("policy.yaml", "yours, for the due time, a late penalty and checks to void");
  // Last, so that a run that is cut short still shows its changes the next time.
  add("results.json", resultsJson(results), "all of it, for programs");
  startGitFiles(store.folder);
  return [...written, ...replaceOutputs(store, contents)];
}
