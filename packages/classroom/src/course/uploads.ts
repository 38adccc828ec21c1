// A course's files for import: one for the course's gradebook, and one for each that an assignment names.
import { DateTime } from "luxon";
import { groupBy } from "../group-by.ts";
import { platformNamed } from "../platforms/index.ts";
import { columnOfGrades, uploadCsv, type ColumnOfGrades } from "../write/gradebook.ts";
import { maximumOf } from "../write/scaling.ts";
import type { GradedUnit } from "./run-course.ts";

export interface Upload {
  name: string;
  text: string;
  /** The ids of the assignments whose grades it holds. */
  assignments: string[];
  platform: string;
  /** What to do with it, and then whatever else this import needs. */
  steps: string[];
}

export function uploadsOf(graded: readonly GradedUnit[]): Upload[] {
  const filled = graded.flatMap(columnsOf).filter(({ column }) => column.grades.length > 0);
  return Array.from(
    groupBy(filled, ({ name }) => name),
    ([name, same]) => {
      const { platform, savedAt, steps = [] } = same[0].column.gradebook;
      const saved = DateTime.fromISO(savedAt, { locale: "en-GB" }).toFormat("d MMMM 'at' HH:mm");
      return {
        name,
        text: uploadCsv(same.map(({ column }) => column)),
        assignments: same.map(({ id }) => id),
        platform,
        steps: [
          platformNamed(platform).importStep ?? "",
          ...steps,
          `if a grade was typed there after your export of ${saved}, first export it again and run the course`,
        ],
      };
    },
  );
}

function columnsOf({
  unit,
  imported,
  results,
  quiz,
}: GradedUnit): { id: string; name: string; column: ColumnOfGrades }[] {
  const { gradebook, handIns } = imported;
  const { id } = unit.assignment;
  const name = unit.hasOwnGradebook ? `upload-${id}.csv` : "upload.csv";
  const columns = [];
  if (gradebook && maximumOf(gradebook) !== undefined)
    columns.push({ id, name, column: columnOfGrades(gradebook, handIns, results) });
  if (quiz.column) {
    const isApart = quiz.column.gradebook.sheet.path !== unit.gradebookPath;
    columns.push({
      id: `${id} quiz`,
      name: isApart ? `upload-${id}-quiz.csv` : name,
      column: quiz.column,
    });
  }
  return columns;
}
