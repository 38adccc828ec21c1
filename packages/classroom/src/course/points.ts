// Turns an assignment's `points` and `drop` into the points of each check.
import { sumOf, type Adaptation, type CheckSummary } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { groupBy } from "../group-by.ts";
import type { Entry, Keys } from "./course-file.ts";

/** Undefined if they change nothing. A task's points are shared out first, and then a dropped check takes its share with it. */
export function adaptationOf(
  checks: readonly CheckSummary[],
  { points = {}, drop = [] }: Pick<Entry, "points" | "drop">,
  reject: (keys: Keys, cause: string) => never,
): Adaptation | undefined {
  const tasks = groupBy(checks, ({ task }) => String(task));
  const newPoints = new Map(checks.map(({ id, maxPoints }) => [id, maxPoints]));

  for (const [task, total] of Object.entries(points)) {
    const own =
      tasks.get(task) ??
      reject(
        ["points", task],
        `there is no task ${task}. Use one of ${[...tasks.keys()].join(", ")}`,
      );
    if (total > 0 && total < own.length)
      reject(
        ["points", task],
        `task ${task} has ${plural(own.length, "check")}, so give it at least ${own.length} points, or 0 to drop it`,
      );
    for (const [id, share] of sharesOf(total, own)) newPoints.set(id, share);
  }
  for (const [at, id] of drop.entries()) {
    if (!newPoints.has(id))
      reject(
        ["drop", at],
        `there is no check "${id}". Use one of ${[...newPoints.keys()].join(", ")}`,
      );
    newPoints.set(id, 0);
  }

  const adapted = checks.map((check) => ({ ...check, points: newPoints.get(check.id) ?? 0 }));
  const changed = adapted.filter((check) => check.points !== check.maxPoints);
  if (changed.length === 0) return undefined;
  const fullScore = sumOf(adapted, "points");
  if (fullScore === 0) reject([], "no check is left. Keep at least one");
  const byTask = [...groupBy(adapted, ({ task }) => task)];
  return {
    checkPoints: Object.fromEntries(changed.map((check) => [check.id, check.points])),
    fullScore,
    taskPoints: Object.fromEntries(byTask.map(([task, own]) => [task, sumOf(own, "points")])),
  };
}

/** Whole points, in proportion. Each check starts with one, and each further one goes to whichever is furthest behind. */
function sharesOf(total: number, checks: readonly CheckSummary[]): Map<string, number> {
  const scale = total / sumOf(checks, "maxPoints");
  const shares = checks.map(({ id, maxPoints }) => ({
    id,
    exact: maxPoints * scale,
    points: total === 0 ? 0 : 1,
  }));
  while (sumOf(shares, "points") < total) {
    const [furthestBehind] = shares.toSorted((a, b) => b.exact - b.points - (a.exact - a.points));
    furthestBehind.points++;
  }
  return new Map(shares.map(({ id, points }) => [id, points]));
}
