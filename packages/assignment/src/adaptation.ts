// A course's own version of an assignment, made with no copy of it.
import { plural } from "@bingo-kit/basics";
import type { Assignment } from "./assignment.ts";
import { FULL_SCORE } from "./report.ts";

export interface Adaptation {
  /** The new points of each check that has changed, by id. A check with none is not run. */
  checkPoints: Record<string, number>;
  /** What all the checks then add up to, and those of each task, by its number. */
  fullScore: number;
  taskPoints: Record<number, number>;
}

/** What a course adds to the handout that it gives out. */
export interface CourseVersion {
  adaptation?: Adaptation;
  /** Markdown, to stand below the title. */
  preface?: string;
}

/** As in "## Task 2: printCard (15 points)". It finds the number, and any points. */
export const TASK_HEADING = /^#+ Task (\d+)\b.*?(?:\((\d+) points?\))?$/gm;

export function fullScoreOf({ adaptation }: Pick<Assignment, "adaptation">): number {
  return adaptation?.fullScore ?? FULL_SCORE;
}

export function adaptHandout(handout: string, { adaptation, preface }: CourseVersion): string {
  const repointed = handout.replace(TASK_HEADING, (heading, task: string) => {
    const points = adaptation?.taskPoints[Number(task)];
    return points === undefined
      ? heading
      : heading.replace(/\d+ points?(?=\)$)/, plural(points, "point"));
  });
  if (preface === undefined) return repointed;
  const [title = ""] = /^# .*\n+/.exec(repointed) ?? [];
  return `${title}${preface}\n\n${repointed.slice(title.length)}`;
}
