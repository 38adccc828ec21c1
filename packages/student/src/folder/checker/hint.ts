import { readFileSync } from "node:fs";
import { failuresIn, type Work } from "@bingo-kit/assignment";
import { colors, packageFile, writeFileAtomically } from "@bingo-kit/basics/node";
import { formatCheck } from "@bingo-kit/grader/node";
import { finishedAdvice } from "./progress.ts";

const HINTS_SEEN = packageFile("hints.json");

/** The hints so far for a task, and one more. The task is the first unfinished one, unless it is given. */
export function nextHint(work: Work, wanted?: number, again = "Run this again"): string {
  const first = failuresIn(work.report, wanted).at(0);
  if (first?.syntaxError)
    return `Nothing in a file can run until its syntax error is fixed.\n\n${formatCheck(first)}`;
  const task = wanted ?? first?.task;
  if (task === undefined) return finishedAdvice(work);

  const { title, hints } = work.assignment.tasks[task - 1];
  if (hints.length === 0)
    return `Task ${task} has no hints. npm test -- ${task} shows what goes wrong.`;
  const seen = readHintsSeen();
  const count = Math.min((seen[task] ?? 0) + 1, hints.length);
  writeFileAtomically(HINTS_SEEN, JSON.stringify({ ...seen, [task]: count }));

  return [
    colors.bold(`Task ${task}: ${title}`),
    ...hints.slice(0, count).map((hint, index) => `Hint ${index + 1} of ${hints.length}: ${hint}`),
    count < hints.length
      ? `${again} for a bigger hint.`
      : `That is the last hint. npm test -- ${task} shows what goes wrong.`,
  ].join("\n\n");
}

function readHintsSeen(): Record<number, number | undefined> {
  try {
    return { ...(JSON.parse(readFileSync(HINTS_SEEN, "utf8")) as object) };
  } catch {
    // With no record, the hints start again from the first.
    return {};
  }
}
