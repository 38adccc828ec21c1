import { progressByTask, type Assignment } from "@bingo-kit/assignment";
import { describeTotal, type Student } from "../results.ts";
import { BYTE_ORDER_MARK, toCsv } from "../sheets/write-csv.ts";

/** grades.csv. Points that are not known stay blank. */
export function gradesCsv({ tasks, manual }: Assignment, students: readonly Student[]): string {
  // Programs may count on the other columns, so this one comes last, and only when it is used.
  const hasAdjust = students.some(({ adjust }) => adjust !== undefined);
  const header = [
    ...["id", "name", "status", "late"],
    ...tasks.map((_, index) => `task_${index + 1}`),
    "score",
    ...manual.map(({ id }) => id),
    ...["late_penalty", "override", "total", "comment"],
    ...(hasAdjust ? ["adjust"] : []),
  ];
  const rows = students.map((student) => {
    const { id, name, status, late, report, latePenalty, override, comment } = student;
    const progress = report ? progressByTask(report) : [];
    return [
      ...[id, name, status, late ? "yes" : "no"],
      ...tasks.map((_, index) => progress.find(({ task }) => task === index + 1)?.points),
      report?.score,
      ...manual.map((_, index) => report?.manual[index].points),
      ...[latePenalty, override, student.pending ? describeTotal(student) : student.total, comment],
      ...(hasAdjust ? [student.adjust] : []),
    ];
  });
  return BYTE_ORDER_MARK + toCsv([header, ...rows]);
}
