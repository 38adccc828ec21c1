import { fullScoreOf, sumOf, type Assignment, type Report } from "@bingo-kit/assignment";
import type { Concern } from "./concerns/concern.ts";
import type { LineComment } from "./typed-files/marker-files.ts";
import type { RubricItem } from "./typed-files/rubric.ts";

export interface Person {
  /** The platform's id, or the folder's name. */
  id: string;
  name: string;
  late: boolean;
}

/** What became of one student's work. */
export interface Outcome {
  status: "graded" | "missing" | "unreadable" | "error";
  /** Only for graded work. */
  report?: Report;
  /** Why the work was not graded. */
  reason?: string;
  concerns: Concern[];
  /** Set where the platform has work of theirs that is not in the download. */
  leftOut?: true;
  /** Set where the work is the starter, as it was handed out. */
  notBegun?: true;
  /** The points that a syntax error or one crash has put out of reach, if that is most of what was lost. */
  costOfError?: number;
}

/** One entry of a student's history, in words. The totals before and after may be the same. */
export interface Move {
  at: string;
  from: string;
  to: string;
  causes: string[];
}

/** What markers have done at the desk, where they agree. */
export interface Marking {
  markers: string[];
  items: RubricItem[];
  comments: LineComment[];
  /** For the deduction that goes with a fix. */
  reason?: string;
}

/** An outcome with the instructor's marks applied. */
export interface Student extends Person, Outcome {
  group?: string;
  section?: string;
  /** From course.yaml. */
  extraDays?: number;
  /** Set where the course has changed the points: a hash of the changes, and the total that they allow. */
  adapted?: { key: string; maxTotal: number };
  excused?: true;
  /** As the platform's clock showed it. */
  handedInAt?: string;
  daysLate?: number;
  /** Hashes of the files that were handed in, and of the instructor's fix. */
  work: string;
  fix?: string;
  /** For a hash of the marks or the fix: that of the work which they were made for. */
  madeFor?: Record<string, string>;
  /** Set while some marks were made for other work, and nobody has kept them. */
  hasOldMarks?: true;
  marking?: Marking;
  /** With the rubric's items for the whole hand-in. */
  adjust?: number;
  latePenalty?: number;
  penaltyByPolicy?: true;
  override?: number;
  comment?: string;
  /** From show_hidden in marks.csv. */
  showsHidden?: true;
  /** Whether any of the concerns makes the total wait. */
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

/** A lead for a person. It changes no grade, and reaches no student. */
export interface SimilarPair {
  ids: [string, string];
  /** From 0 to 1. */
  score: number;
}

/** A lead of the same kind, between a student and work from outside the class. */
export interface KnownCopy {
  id: string;
  source: string;
  score: number;
}

export interface Leads {
  similar: SimilarPair[];
  known: KnownCopy[];
}

export interface Totals {
  /** The automatic and the manual points together. */
  maxTotal: number;
  students: Student[];
  /** About the class as a whole. */
  concerns: Concern[];
}

/** All that the outputs tell. */
export interface Results extends Totals, Leads {
  assignment: string;
  platform: string;
  skipped: Skipped[];
}

export function maxTotalOf(assignment: Assignment): number {
  return fullScoreOf(assignment) + sumOf(assignment.manual, "maxPoints");
}

export function toHundredths(points: number): number {
  // In binary, 29.925 is a hair less, and would be rounded down.
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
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
