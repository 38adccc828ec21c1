// Who a gradebook's row is, from one assignment to the next.
import type { Export } from "../import/read-gradebook.ts";
import { platformNamed } from "../platforms/index.ts";
import type { Enrolled } from "../platforms/platform.ts";

/** Moodle's participant number is another one in each worksheet, so it says nothing of a person. */
function lastingIdsOf({ ids }: Enrolled, { platform }: Export): string[] {
  return ids.slice(platformNamed(platform).numbersAnew ? 1 : 0).filter(Boolean);
}

/** The id by which the course knows each row. A row has none if it has no lasting id of its own. */
export function courseIdsIn(gradebook: Export): Map<number, string> {
  const firstIds = gradebook.roster.map((student) => lastingIdsOf(student, gradebook).at(0));
  const courseIds = new Map<number, string>();
  for (const [at, id] of firstIds.entries())
    if (id !== undefined && firstIds.indexOf(id) === firstIds.lastIndexOf(id))
      courseIds.set(gradebook.roster[at].row, id);
  return courseIds;
}

export function rowsWithId(id: string, gradebook: Export): Enrolled[] {
  return gradebook.roster.filter((student) =>
    lastingIdsOf(student, gradebook).some((own) => own.toLowerCase() === id.toLowerCase()),
  );
}
