import type { Report } from "@bingo-kit/judge";

export interface Person {
  /** The platform's id, or the folder's name. */
  id: string;
  name: string;
  late: boolean;
}

/** What became of one student's work. */
export interface Outcome extends Person {
  status: "graded" | "missing" | "unreadable" | "error";
  /** Only for graded work. */
  report?: Report;
  /** Why the work was not graded. */
  reason?: string;
  /** What a person should look at before the grade stands. */
  doubts: string[];
}

/** An outcome with the instructor's marks applied. */
export interface Student extends Outcome {
  latePenalty?: number;
  override?: number;
  comment?: string;
  /** Set while a manual item waits for its mark, or a result of the time limit for a person. */
  pending: boolean;
  /** Null when there is no grade yet, which is never the same as 0. */
  total: number | null;
}

/** An entry of the download that was not graded. */
export interface Skipped {
  path: string;
  reason: string;
  needsPerson?: true;
}

/** The content of results.json. */
export interface Results {
  formatVersion: 1;
  assignment: string;
  platform: string;
  /** The automatic and the manual points together. */
  maxTotal: number;
  students: Student[];
  skipped: Skipped[];
}

export function toHundredths(points: number): number {
  return Math.round(points * 100) / 100;
}

export function describeTotal({
  total,
  pending,
  status,
}: Pick<Student, "total" | "pending" | "status">): string {
  return String(total ?? (pending ? "pending" : status));
}

export function labelOf({ id, name }: Pick<Person, "id" | "name">): string {
  return name === id ? id : `${name} (${id})`;
}
