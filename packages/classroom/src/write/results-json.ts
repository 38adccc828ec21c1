import { describeConcern, kindOf, waits, wordsFor, type Concern } from "../concerns/concern.ts";
import type { Results, Student } from "../results.ts";

/** results.json, in which each concern has its words beside its kind. */
export function resultsJson(results: Results): string {
  const record = {
    formatVersion: 1,
    ...results,
    students: results.students.map(studentRecord),
    concerns: results.concerns.map(concernRecord),
    warnings: results.concerns.map(describeConcern),
  };
  return `${JSON.stringify(record, null, 1)}\n`;
}

function studentRecord(student: Student): object {
  const notable = student.concerns.filter((concern) => !kindOf(concern).isRoutine);
  return {
    ...student,
    concerns: student.concerns.map(concernRecord),
    doubts: notable.filter((concern) => !kindOf(concern).outlastsOverride).map(describeConcern),
    warnings: notable.filter((concern) => kindOf(concern).outlastsOverride).map(describeConcern),
  };
}

function concernRecord(concern: Concern): object {
  return { kind: concern.kind, waits: waits(concern), ...wordsFor(concern) };
}
