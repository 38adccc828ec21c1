// The quiz's marks for one assignment, and what of them goes into the gradebook.
import type { ClassRun } from "../class-folder.ts";
import type { Export } from "../import/read-gradebook.ts";
import { readQuizResults, type QuizMark, type QuizResult } from "../quiz/marks.ts";
import { cellOf } from "../sheets/sheet.ts";
import type { GivenGrades, HandIn, Store } from "../store/store.ts";
import { holdsOthersGrade } from "../write/cautions.ts";
import { cellWriterFor, type ColumnOfGrades } from "../write/gradebook.ts";
import { gradeFor, rowToFill } from "../write/scaling.ts";
import { courseIdsIn } from "./people.ts";

export interface QuizOutcome {
  /** By student id. */
  results: Map<string, QuizResult>;
  column?: ColumnOfGrades;
}

/** `gradebook` is read for the quiz's column. Each grade for it is noted in the store. */
export function quizOutcomeOf(
  { imported }: ClassRun,
  store: Store,
  gradebook: Export | undefined,
  overwrite = false,
): QuizOutcome {
  const results = readQuizResults(store.folder, imported);
  if (!gradebook) return { results };

  const given = store.readQuizGrades();
  const rowOf = rowFinder(imported.gradebook, gradebook);
  const asCell = cellWriterFor(gradebook);
  const column: ColumnOfGrades = { gradebook, grades: [] };
  for (const handIn of imported.handIns) {
    const { id } = handIn;
    const mark = results.get(id)?.mark;
    if (!mark) continue;
    const enrolled = gradebook.roster.find(({ row }) => row === rowOf(handIn));
    const row = rowToFill(gradebook, { ...handIn, enrolled });
    const grade = gradeFor(gradebook, mark.right, mark.asked);
    if (!row) {
      if (!enrolled?.isExcused) results.set(id, { doubt: noRowIn(gradebook, mark) });
    } else if (
      !overwrite &&
      holdsOthersGrade(gradebook, row, [grade, lastGiven(given, id, gradebook)])
    ) {
      const held = cellOf(row, gradebook.column);
      const doubt = `has ${held} in ${gradebook.platform}, which is not the last grade that the kit gave, and would now get ${grade}. To keep it, clear their "right". To replace it, add --overwrite.`;
      results.set(id, { doubt });
    } else {
      column.grades.push({ row, value: asCell(grade) });
      if (given.findLast((one) => one.id === id)?.grade !== grade)
        given.push({ id, grade, at: new Date().toISOString() });
    }
  }
  if (given.length > 0) store.writeQuizGrades(given);
  return { results, column };
}

/** Moodle has a worksheet for each column, and another order in each. */
function rowFinder(own: Export | undefined, quiz: Export): (handIn: HandIn) => number | undefined {
  if (own?.sheet.path === quiz.sheet.path) return ({ enrolled }) => enrolled?.row;
  const ids = own && courseIdsIn(own);
  const rows = new Map(Array.from(courseIdsIn(quiz), ([row, id]) => [id, row]));
  return ({ enrolled }) => enrolled && rows.get(ids?.get(enrolled.row) ?? "");
}

/** An export can hold only what the kit had given by the time that it was saved. */
function lastGiven(given: GivenGrades, id: string, { savedAt }: Export): number {
  return given.findLast((one) => one.id === id && one.at <= savedAt)?.grade ?? NaN;
}

function noRowIn({ sheet }: Export, { right, asked }: QuizMark): string {
  return `has ${right} of ${asked} right, but ${sheet.path} has no row of theirs that an import can fill. See that they are in it, with a grade that is not locked, and export it again.`;
}
