import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { writeFileAtomically } from "@bingo-kit/files";
import type { Grader } from "@bingo-kit/grader";
import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { openDownload } from "./download/download.ts";
import type { Work } from "./download/gather.ts";
import { writeFeedback } from "./feedback.ts";
import { gradeAll, type Progress } from "./grade-all.ts";
import { reportPage } from "./pages/report.tsx";
import { describeChanges, readEarlierRun } from "./regrade.ts";
import type { Results } from "./results.ts";
import { fillGradebook, matchRoster, type Matched } from "./sheets/gradebook.ts";
import { readGradebook } from "./sheets/gradebook-formats.ts";
import { gradesCsv } from "./sheets/grades.ts";
import { openMarks } from "./sheets/marks.ts";
import { applyMarks, maxTotalOf } from "./totals.ts";

export interface ClassOptions {
  out: string;
  gradebook?: string;
  column?: string;
  showHidden?: boolean;
}

export interface ClassRun {
  results: Results;
  /** Whose grade moved. Undefined on a first run. */
  changes?: string[];
  /** Each output, with a word on it. */
  written: string[];
}

/** Every input is read before grading starts, so a bad one costs no time and changes no output. */
export async function gradeClass(
  assignment: Assignment,
  path: string,
  options: ClassOptions,
  grader: Grader,
  onProgress: Progress,
): Promise<ClassRun> {
  const inOut = (name: string): string => join(options.out, name);
  checkOptions(options);
  const earlier = readEarlierRun(inOut("results.json"), assignment.id);
  const gradebook =
    options.gradebook === undefined ? undefined : readGradebook(options.gradebook, options.column);
  const rosterIds = new Set(gradebook?.roster.map(({ ids }) => ids[0]));
  const download = await openDownload(path, options.out, rosterIds);

  try {
    const roster = gradebook && matchRoster(gradebook, download);
    const works = [...download.works, ...absentFrom(download.works, roster ?? [])];
    const marks = openMarks(inOut("marks.csv"), assignment, works);
    const graded = await gradeAll(assignment, works, grader, onProgress);

    const enrolled = new Set(roster?.map(({ id }) => id));
    const students = graded.map(({ outcome }) => {
      if (roster && !enrolled.has(outcome.id)) outcome.doubts.push("is not in the gradebook");
      return applyMarks(outcome, marks.get(outcome.id));
    });
    const results: Results = {
      formatVersion: 1,
      assignment: assignment.id,
      platform: download.platform,
      maxTotal: maxTotalOf(assignment),
      students,
      skipped: download.skipped,
    };

    const written: string[] = [];
    const write = (name: string, content: string | Uint8Array, what: string): void => {
      writeFileAtomically(inOut(name), content);
      written.push(`${inOut(name)}: ${what}`);
    };
    write("report.html", reportPage(assignment, results, graded), "open this first");
    write("grades.csv", gradesCsv(assignment, students), "points for each task");
    if (gradebook && roster) {
      const { bytes, summary } = fillGradebook(gradebook, roster, results);
      write("gradebook.csv", bytes, summary);
    } else if (existsSync(inOut("gradebook.csv"))) {
      written.push(`${inOut("gradebook.csv")}: NOT updated, as there was no --gradebook`);
    }
    write(
      "feedback.zip",
      writeFeedback(assignment, results, graded, options),
      "a page for each student",
    );
    written.push(`${inOut("marks.csv")}: yours to fill in, then run this again`);
    // Last, so that a run that is cut short still shows its changes the next time.
    write("results.json", `${JSON.stringify(results, null, 1)}\n`, "all of it, for programs");
    return { results, changes: earlier && describeChanges(earlier, students), written };
  } finally {
    download.close();
  }
}

function checkOptions({ out, gradebook, column }: ClassOptions): void {
  if (gradebook === undefined) {
    if (column !== undefined) throw new InputError("--column needs --gradebook");
  } else if (["gradebook.csv", "grades.csv"].includes(relative(out, gradebook).toLowerCase())) {
    throw new InputError(
      `${gradebook}: an output would replace it. Keep your export outside ${out}.`,
    );
  }
}

function absentFrom(works: readonly Work[], roster: readonly Matched[]): Work[] {
  const absent = new Map(roster.map(({ id, name }) => [id, name]));
  for (const { id } of works) absent.delete(id);
  return Array.from(absent, ([id, name]) => ({ id, name, late: false, entries: [], notes: [] }));
}
