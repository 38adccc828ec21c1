import type { CheckResult } from "@bingo-kit/assignment";
import type { Program, Session, SourceFile } from "@bingo-kit/sandbox";
import type ts from "typescript";
import type { SmallCall } from "./question.ts";

export interface QuizCheck {
  id: string;
  title: string;
  hidden: boolean;
  readsCodeOnly?: boolean;
}

export type Judge = (
  checkId: string,
) => Promise<Pick<CheckResult, "status" | "failure" | "backstop">>;

/** The work that a quiz is about, as the grader hands it over. */
export interface QuizSubject {
  /** The given files and the student's own. */
  files: readonly SourceFile[];
  /** Of the student's own files. Empty if one has a syntax error. */
  trees: readonly ts.SourceFile[];
  /** The names that the starter exports. */
  askedFor: readonly string[];
  entryFunction?: string;
  checks: readonly QuizCheck[];
  smallCalls: readonly ((seed: number) => SmallCall)[];
  /** Runs a check on the work as it was handed in. */
  judge: Judge;
  /** A judge of the work with one file's text replaced. */
  judgeWith: (path: string, text: string) => Promise<Judge>;
  /** Runs a program against the clock. Undefined if such a run has already got stuck. */
  run: <Result>(
    program: Program,
    body: (session: Session) => Result,
  ) => Promise<Result | undefined>;
}
