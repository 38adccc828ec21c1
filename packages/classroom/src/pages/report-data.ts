// What report.html holds for its script. A student's details are parsed only when they are opened.
import type { Files } from "@bingo-kit/assignment";
import type { Move, Student } from "../results.ts";
import type { KnownWork } from "../store/store.ts";

export interface TableRow {
  /** Its details are in the element with the id `student-<index>`. */
  index: number;
  id: string;
  name: string;
  section?: string;
  status: string;
  score: number | null;
  total: number | string;
  mistakes: string;
  /** What else the page says of this student, for the search. */
  more: string;
}

export interface TableData {
  rows: TableRow[];
  maxTotal: number;
  taskTitles: string[];
  starter: Files;
  /** Only what some student's work is like. */
  knownWork: KnownWork[];
}

export interface Details {
  student: Student;
  files: Files;
  fix?: Files;
  moves: Move[];
}

/** What the reader is looking at. The address holds it, so that Back and Forward work. */
export interface View {
  search?: string;
  student?: string;
  /** The other student of a similar pair. */
  beside?: string;
  /** The known work that this student's is like. */
  source?: string;
}

export function linkTo(view: View): string {
  const given = Object.entries(view).filter(([, value]) => value);
  return `#${new URLSearchParams(given).toString()}`;
}
