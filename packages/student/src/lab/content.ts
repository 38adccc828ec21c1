import type { Assignment } from "@bingo-kit/assignment";
import type { Card, Cell } from "@bingo-kit/core";
import type { Session } from "@bingo-kit/sandbox";

export const TITLE = "Your three programs";

export const JOBS = { store: "Storing a card", mark: "Marking a number", win: "Finding a win" };
export type Job = keyof typeof JOBS;

/** What an assignment's lab.ts exports: how to play one card on a student's answer to it. */
export interface Adapter {
  /** What wins, by the assignment's rules. */
  patterns: readonly Cell[][];
  /** What the handout lets the program answer, for a card with 0 in each marked cell. */
  rightResults: (card: Card) => unknown[];
  /** The functions that do each job. For storing, a class stands for its fields and constructor. */
  jobs: Record<Job, RegExp>;
  /** Functions that do not count as helpers of a job. */
  noHelpers: RegExp;
  /** For a program that draws its own balls: the 25 cells after its playGame has had these random values. */
  playGame?: (program: Session, card: Card, randomValues: number[]) => unknown[];
  /** `marked` is what each cell holds once its ball is called, for a program that draws its own. */
  start: (program: Session, card: Card, marked: unknown[]) => Player;
}

export interface Answer {
  /** The call, as code. */
  asked: string;
  result: unknown;
  wins: boolean;
}

interface Player {
  /** Marks the ball, and asks the program whether the card has won. */
  call: (ball: number) => Answer;
  /** For each cell, row by row. */
  marks: () => boolean[];
  /** What the program holds. */
  state: () => unknown;
}

export interface Subject {
  assignment: Assignment;
  /** Bundled as CommonJS. */
  adapter: string;
}

export interface Content {
  lab: Assignment;
  subjects: Subject[];
  worker: string;
}
