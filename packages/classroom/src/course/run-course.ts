// Does for a course whatever is now possible. Each assignment is graded just as grade-class grades it.
import { join } from "node:path";
import type { CourseVersion } from "@bingo-kit/assignment";
import type { GraderPool } from "@bingo-kit/grader/node";
import type { ClassRun } from "../class-folder.ts";
import { gradeClass, type ClassOptions } from "../grade-class.ts";
import type { Progress } from "../grade/grade-all.ts";
import { readKnown } from "../similar/known.ts";
import { replaceOutputs, type Contents } from "../store/outputs.ts";
import { Store } from "../store/store.ts";
import { coursePage } from "./course-page.tsx";
import { courseJson, overviewOf } from "./overview.ts";
import type { Overview } from "./page/overview.ts";
import { versionForStudents } from "./preface.ts";
import { quizOutcomeOf, type QuizOutcome } from "./quiz-column.ts";
import type { Course, Unit } from "./read-course.ts";
import { uploadsOf, type Upload } from "./uploads.ts";

export interface CourseOptions extends Pick<ClassOptions, "overwrite" | "replaceClass"> {
  /** Makes the two forms of an assignment's handout. */
  handoutsOf: (
    source: string,
    version: CourseVersion,
  ) => Promise<{ html: string; zip: Uint8Array }>;
}

export interface GradedUnit extends ClassRun {
  unit: Unit;
  quiz: QuizOutcome;
}

export interface CourseRun {
  course: Course;
  graded: GradedUnit[];
  overview: Overview;
  uploads: Upload[];
  /** A sentence on each edited output that was set aside. */
  setAside: string[];
}

export async function runCourse(
  course: Course,
  options: CourseOptions,
  grader: GraderPool,
  onProgress: Progress,
): Promise<CourseRun> {
  const contents: Contents = new Map();
  const graded: GradedUnit[] = [];
  for (const unit of course.units) {
    const { html, zip } = await options.handoutsOf(unit.source, versionForStudents(course, unit));
    contents.set(`handouts/${unit.assignment.id}.html`, html);
    contents.set(`handouts/${unit.assignment.id}.zip`, zip);
    if (unit.download === undefined || lacksGradebook(unit)) continue;
    const classOptions = await classOptionsFor(course, unit, options);
    const run = await gradeClass(unit.assignment, unit.download, classOptions, grader, onProgress);
    const store = new Store(classOptions.out);
    graded.push({
      ...run,
      unit,
      quiz: quizOutcomeOf(run, store, unit.quizGradebook, options.overwrite),
    });
  }

  const overview = overviewOf(course, graded);
  const uploads = uploadsOf(graded);
  contents.set("course.html", coursePage(overview));
  contents.set("course.json", courseJson(overview));
  for (const { name, text } of uploads) contents.set(name, text);
  const setAside = replaceOutputs(new Store(course.folder), contents);
  return { course, graded, overview, uploads, setAside };
}

/** Without it, the kit would know neither who has extra days nor who has handed in nothing. */
export function lacksGradebook({ gradebookPath, gradebook }: Unit): boolean {
  return gradebookPath !== undefined && !gradebook;
}

export function gradedFolderOf({ folder }: Course, { assignment }: Unit): string {
  return join(folder, "graded", assignment.id);
}

async function classOptionsFor(
  course: Course,
  unit: Unit,
  { overwrite, replaceClass }: CourseOptions,
): Promise<ClassOptions> {
  const { column, maximum, showHidden } = unit.entry;
  return {
    out: gradedFolderOf(course, unit),
    ...(unit.gradebook && { gradebook: unit.gradebookPath, column, maximum, overwrite }),
    roster: unit.roster,
    showHidden,
    replaceClass,
    course: unit.rules,
    knownWork: await readKnown(unit.assignment, unit.source),
  };
}
