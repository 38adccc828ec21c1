import type { Card } from "@bingo-kit/core";
import type { Assignment } from "@bingo-kit/judge";
import type { Session } from "@bingo-kit/sandbox";

export const TITLE = "Your three programs";

export const JOBS = { store: "Storing a card", mark: "Marking a number", win: "Finding a win" };
export type Job = keyof typeof JOBS;

/** What an assignment's lab.ts exports: how to play one card on a student's answer to it. */
export interface Adapter {
  /** The assignment's rule, for a card with 0 in each marked cell. */
  isWin: (card: Card) => boolean;
  /** The functions that do each job. For storing, a class stands for its fields and constructor. */
  jobs: Record<Job, RegExp>;
  /** Functions that do not count as helpers of a job. */
  noHelpers: RegExp;
  start: (program: Session, card: Card) => Player;
}

interface Player {
  /** Marks the ball. Gives the program's own answer as a line of code, and whether that means a win. */
  call: (ball: number) => { answer: string; wins: boolean };
  /** For each cell, row by row. */
  marks: () => boolean[];
  /** What the program holds. A text is shown as it is. */
  state: () => unknown;
}

export interface Subject {
  assignment: Assignment;
  /** Bundled as CommonJS. */
  adapter: string;
}

export interface Content {
  subjects: Subject[];
  worker: string;
}
