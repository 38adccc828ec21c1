// What the terminal shows after a course has run. It ends with what a person has to do.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { plural, shorten } from "@bingo-kit/basics";
import { listConcerns } from "../concerns/listing.ts";
import { platformNamed } from "../platforms/index.ts";
import { labelOf } from "../results.ts";
import { linesFor, section } from "../summary.ts";
import { whoNeedsHelp } from "./page/needs-help.ts";
import type { Course, Unit } from "./read-course.ts";
import { gradedFolderOf, lacksGradebook, type CourseRun, type GradedUnit } from "./run-course.ts";

const CHANGES_SHOWN = 12;

export function formatCourseSummary(run: CourseRun): string {
  const { course, graded, setAside } = run;
  const states = course.units.map(
    (unit) => `${unit.assignment.id}: ${stateOf(graded.find((one) => one.unit === unit))}`,
  );
  const concerns = graded.map(({ unit, results }) => ({
    id: unit.assignment.id,
    ...listConcerns(results),
  }));
  return [
    section(course.name, [...states, ...setAside]),
    ...graded.map(changesIn),
    ...concerns.map(({ id, worthALook }) => section(`Worth a look in ${id}`, linesFor(worthALook))),
    ...concerns.map(({ id, waiting }) =>
      section(`Waiting in ${id}, so no new grade is imported`, linesFor(waiting)),
    ),
    ...graded.map(waitingQuizMarksIn),
    section("Next", nextSteps(run)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function stateOf(graded: GradedUnit | undefined): string {
  if (!graded) return "not graded yet";
  const students = graded.results.students.filter(({ excused }) => !excused);
  const done = students.filter(({ total }) => total !== null).length;
  const waiting = students.filter(({ pending }) => pending).length;
  return `${plural(done, "total")}, ${waiting} waiting, ${students.length - done - waiting} with no grade`;
}

function changesIn({ unit, changes = [] }: GradedUnit): string {
  const { shown, rest } = shorten(changes, CHANGES_SHOWN, "more, in the report");
  return section(`Moved in ${unit.assignment.id}`, [...shown, ...rest]);
}

function waitingQuizMarksIn({ unit, results, quiz }: GradedUnit): string {
  const lines = results.students.flatMap((student) => {
    const doubt = quiz.results.get(student.id)?.doubt;
    return doubt ? `${labelOf(student)}: ${doubt}` : [];
  });
  return section(`Waiting in the quiz on ${unit.assignment.id}, and in no file for import`, lines);
}

function nextSteps({ course, graded, overview, uploads }: CourseRun): string[] {
  const inCourse = (name: string): string => join(course.folder, name);
  const steps: string[] = [];
  if (graded.length > 0) {
    const { length } = whoNeedsHelp(overview.rows, overview.weeks);
    steps.push(`Open ${inCourse("course.html")}: ${plural(length, "student")} may need help.`);
  }
  for (const { unit, results } of graded) {
    const concerns = results.students.flatMap((student) => student.concerns);
    if (concerns.some(({ kind }) => kind === "unmarked"))
      steps.push(
        `Mark ${unit.assignment.id}: npx bingo-kit mark "${gradedFolderOf(course, unit)}" --as YOUR_NAME`,
      );
  }
  for (const { unit } of graded.filter(
    ({ unit }) => unit.entry.quizGradebook && !unit.quizGradebook,
  ))
    steps.push(
      `For the quiz on ${unit.assignment.id}, save its worksheet as ${unit.entry.quizGradebook ?? ""}.`,
    );
  for (const { name, assignments, platform, steps: how } of uploads)
    steps.push(
      `Import ${inCourse(name)} (${assignments.join(", ")}) into ${platform}: ${how.join("; ")}.`,
    );
  steps.push(...graded.flatMap((one) => returnSteps(course, one)));
  const ungraded = course.units.filter((unit) => !graded.some((one) => one.unit === unit));
  return [...steps, ...ungraded.map((unit) => stepBeforeGrading(course, unit))];
}

function returnSteps(course: Course, { unit, imported, results }: GradedUnit): string[] {
  const folder = gradedFolderOf(course, unit);
  const { feedbackStep = "it has a page for each student" } = platformNamed(imported.platform);
  const { commentsStep } = platformNamed(imported.gradebook?.platform ?? "");
  const isReady = results.students.every(({ pending, excused }) => !pending || excused);
  const comments = join(folder, "comments.csv");
  return [
    ...(commentsStep && existsSync(comments) ? [`Import ${comments}: ${commentsStep}.`] : []),
    `${isReady ? "Return" : "Once nothing waits, return"} ${join(folder, "feedback.zip")}: ${feedbackStep}.`,
  ];
}

function stepBeforeGrading({ folder }: Course, unit: Unit): string {
  const { id } = unit.assignment;
  if (unit.download !== undefined && lacksGradebook(unit))
    return `To grade ${id}, save the gradebook's export as ${unit.gradebookPath ?? ""}.`;
  return `Post ${join(folder, "handouts", id)}.html or .zip. Once it is due, save the download as ${join(folder, "downloads", id)}.zip.`;
}
