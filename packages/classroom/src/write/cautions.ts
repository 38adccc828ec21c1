// An import replaces only what the kit itself last gave, unless the instructor says --overwrite.
import type { Concern } from "../concerns/concern.ts";
import type { Work } from "../grade/works.ts";
import type { Export } from "../import/read-gradebook.ts";
import { maxTotalOf, type Student } from "../results.ts";
import { cellOf, parseNumber, type Row } from "../sheets/sheet.ts";
import type { HistoryRecord, RecordedResult } from "../history/history.ts";
import type { ImportedClass } from "../store/store.ts";
import { getsOwnFeedback } from "./feedback-route.ts";
import { gradeFor, maximumOf, rowToFill, scaled } from "./scaling.ts";

/** What a platform writes in a cell that has no grade. */
const NO_GRADE = /^(-?|needs (grading|marking)|in progress)$/i;
/** A platform may round a grade in another way than we do. */
const ROUNDING = 0.011;

/** What the import would do to this student that the instructor may not expect. */
export function cautionsAbout(
  imported: ImportedClass,
  work: Work,
  student: Student,
  past: readonly HistoryRecord[],
): Concern[] {
  const { gradebook } = imported;
  const { total, comment, pending } = student;
  if (pending) return [];
  const row = gradebook && total !== null ? rowToFill(gradebook, work) : undefined;

  const cautions: Concern[] = [];
  if (total !== null && work.enrolled?.isLocked) cautions.push({ kind: "locked" });
  if (total !== null && work.enrolled?.isUnassigned) cautions.push({ kind: "unassigned" });
  const goesInSheet = row && gradebook?.commentColumn !== undefined;
  if (comment && !goesInSheet && !getsOwnFeedback(imported, work))
    cautions.push({ kind: "unsent-comment" });
  if (!gradebook || !row || total === null) return cautions;

  const { platform } = gradebook;
  const maxTotal = maxTotalOf(imported.assignment);
  const given = gradeFor(gradebook, total, maxTotal);
  const earned = scaled(gradebook, total, maxTotal);
  if (given < earned) cautions.push({ kind: "capped", platform, given, earned });
  if (imported.overwrites) return cautions;

  const written = writtenBefore(gradebook, past);
  const last = written.findLast((standing) => standing.total !== null);
  const lastComment = written.findLast((standing) => standing.comment)?.comment;
  // The course may have changed the points since then.
  const lastMaxTotal =
    last?.adapted?.maxTotal ?? maxTotalOf({ ...imported.assignment, adaptation: undefined });
  const ourGrades = [given, gradeFor(gradebook, last?.total ?? NaN, lastMaxTotal)];
  cautions.push(...othersGrade(gradebook, row, ourGrades, maxTotal));
  if (comment && hasOthersComment(gradebook, row, [comment, lastComment ?? comment]))
    cautions.push({ kind: "others-comment", platform });
  return cautions;
}

/** An export can hold only what was in the outputs by the time that it was saved. */
function writtenBefore({ savedAt }: Export, past: readonly HistoryRecord[]): RecordedResult[] {
  return past
    .filter(({ at, isUnwritten }) => !isUnwritten && at <= savedAt)
    .map(({ standing }) => standing);
}

export function holdsOthersGrade({ column }: Export, row: Row, ours: number[]): boolean {
  const held = cellOf(row, column);
  return !NO_GRADE.test(held) && !ours.some((grade) => Math.abs(grade - pointsIn(held)) < ROUNDING);
}

function pointsIn(cell: string): number {
  return parseNumber(cell.replace(/\s*%$/, "")) ?? NaN;
}

/** `ours` begins with the grade that the student would now get. */
function othersGrade(gradebook: Export, row: Row, ours: number[], maxTotal: number): Concern[] {
  if (!holdsOthersGrade(gradebook, row, ours)) return [];
  const held = cellOf(row, gradebook.column);
  const points = pointsIn(held);
  const sameTotal = Number(((points * maxTotal) / (maximumOf(gradebook) ?? NaN)).toFixed(3));
  const override = sameTotal <= maxTotal ? sameTotal : undefined;
  return [{ kind: "others-grade", platform: gradebook.platform, held, ours: ours[0], override }];
}

function hasOthersComment({ commentColumn }: Export, row: Row, ours: string[]): boolean {
  const held = commentColumn === undefined ? "" : (row.untrimmed.at(commentColumn) ?? "");
  return held !== "" && !ours.map(lettersOf).includes(lettersOf(held));
}

/** A platform gives a comment back with other markup and spacing than it was sent with. */
function lettersOf(comment: string): string {
  return comment.replace(/<[^>]*>|&\w+;|[^\p{L}\d]/gu, "");
}
