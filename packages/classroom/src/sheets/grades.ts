import { progressByTask, type Assignment } from "@bingo-kit/judge";
import { describeTotal, type Student } from "../results.ts";
import { BYTE_ORDER_MARK, toCsv } from "./write-csv.ts";

/** grades.csv. Points that are not known stay blank. */
export function gradesCsv({ tasks, manual }: Assignment, students: readonly Student[]): string {
  const header = [
    ...["id", "name", "status", "late"],
    ...tasks.map((_, index) => `task_${index + 1}`),
    "score",
    ...manual.map(({ id }) => id),
    ...["late_penalty", "override", "total", "comment"],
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
    ];
  });
  return BYTE_ORDER_MARK + toCsv([header, ...rows]);
}
