// What report.html holds for its script. A student's details are parsed only when they are opened.
import type { Files } from "@bingo-kit/judge";
import type { Student } from "../results.ts";

export interface TableRow {
  /** Its details are in the element with the id `student-<index>`. */
  index: number;
  id: string;
  name: string;
  status: string;
  score: number | null;
  total: number | string;
  mistakes: string;
}

export interface TableData {
  rows: TableRow[];
  maxTotal: number;
  taskTitles: string[];
}

export interface Details {
  student: Student;
  files: Files;
  fix?: Files;
}
