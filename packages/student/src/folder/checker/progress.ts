import {
  failuresIn,
  progressByTask,
  thingsToFix,
  totalLine,
  unwrittenFiles,
  type Work,
} from "@bingo-kit/assignment";
import { colors } from "@bingo-kit/basics/node";
import { formatCheck, formatNotes, scoreLine, SIGNS } from "@bingo-kit/grader/node";

const LEGEND = "A task marked - cannot be checked until something else is fixed.";

/** A line for each task, and then the first thing to fix. */
export function formatProgress(work: Work): string {
  const { assignment, report } = work;
  const byTask = progressByTask(report);
  const tasks = byTask.map((progress) =>
    scoreLine({ ...progress, title: assignment.tasks[progress.task - 1].title }),
  );
  const isWaiting = byTask.some(({ status }) => status === "blocked");
  const parts = [
    [colors.bold(assignment.title), ...formatNotes(report)],
    [...tasks, ...(isWaiting ? [colors.dim(LEGEND)] : []), totalLine(report)],
  ];
  const toFix = thingsToFix(report);
  for (const [index, check] of toFix.entries())
    parts.push([colors.bold(index === 0 ? "First thing to fix" : "Also"), formatCheck(check)]);
  const first = toFix.at(0);
  if (!first) parts.push([finishedAdvice(work)]);
  else if (!first.syntaxError)
    parts.push([`Stuck? Try npm run hint, npm run case, or npm test -- ${first.task}`]);
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}

/** Every check of one task, with each failure in full. */
export function formatTask({ assignment, report }: Work, task: number): string {
  const syntaxErrors = failuresIn(report, task).filter(({ syntaxError }) => syntaxError);
  const checks = report.checks.filter((check) => check.task === task && !check.syntaxError);
  const heading = [
    colors.bold(`Task ${task}: ${assignment.tasks[task - 1].title}`),
    ...formatNotes(report),
  ];
  const shown = [...syntaxErrors, ...checks].map(formatCheck);
  const body = shown.length > 0 ? shown : ["All of this task's checks are hidden."];
  return [heading.join("\n"), ...body, totalLine(report)].join("\n\n");
}

/** All the tasks on one line. */
export function formatTaskSigns({ report }: Work): string {
  return progressByTask(report)
    .map(({ status, task, points, maxPoints }) => `${SIGNS[status]}${task} ${points}/${maxPoints}`)
    .join("   ");
}

export function finishedAdvice(work: Work): string {
  const writing = unwrittenFiles(work).map((file) => `Write ${file}. `);
  const done = `All public checks pass. ${writing.join("")}Read README.md once more against your code, then: npm run submit`;
  return [done, work.assignment.next].filter(Boolean).join("\n\n");
}
