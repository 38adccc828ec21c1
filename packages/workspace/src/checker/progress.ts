import { formatCheck, formatNotes, scoreLine, totalLine } from "@bingo-kit/grader";
import { progressByTask, TYPE_CHECK_ID } from "@bingo-kit/judge";
import { colors } from "@bingo-kit/text/colors";
import { unwrittenFiles, type Work } from "./work.ts";

const LEGEND = "A task marked - cannot be checked until something else is fixed.";

/** A line for each task, and then the first thing to fix. */
export function formatProgress(work: Work): string {
  const { assignment, report } = work;
  const failures = report.checks.filter(({ status }) => status !== "passed");
  const tasks = progressByTask(report).map((progress) => {
    const own = failures.filter(({ task }) => task === progress.task);
    const status = own.find((check) => check.status !== "blocked")?.status ?? own.at(0)?.status;
    const { title } = assignment.tasks[progress.task - 1];
    return scoreLine({ ...progress, title, status: status ?? "passed" });
  });

  const isWaiting = failures.some(({ status }) => status === "blocked");
  const parts = [
    [colors.bold(assignment.title), ...formatNotes(report)],
    [...tasks, ...(isWaiting ? [colors.dim(LEGEND)] : []), totalLine(report)],
  ];
  const first = failures.at(0);
  // A type error is often the cause of the first failure, so it does not wait for its turn.
  const types = failures.find(({ id, status }) => id === TYPE_CHECK_ID && status === "failed");
  if (first) parts.push([colors.bold("First thing to fix"), formatCheck(first)]);
  if (types && types !== first) parts.push([colors.bold("Also"), formatCheck(types)]);
  parts.push([first ? "Stuck? Try: npm run hint" : finishedAdvice(work)]);
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}

export function finishedAdvice(work: Work): string {
  const writing = unwrittenFiles(work).map((file) => `Write ${file}. `);
  return `All public checks pass. ${writing.join("")}Read README.md once more against your code, then: npm run submit`;
}
