// What passes between a Grader and its worker. All of it is plain data.
import type { Assignment, CheckResult, Submission } from "@bingo-kit/assignment";
import type { ValueQuestion } from "@bingo-kit/coach";
import type { Fault, Place, Remark } from "@bingo-kit/sandbox";

export type Verdict = Pick<
  CheckResult,
  "status" | "message" | "failure" | "mistake" | "hint" | "backstop" | "syntaxError" | "helpedBy"
>;

/** A fault of the program, and the check in which it first showed. */
export type Crash = Pick<CheckResult, "task" | "title"> &
  Pick<Fault, "kind" | "message" | "places" | "absent" | "syntaxErrorIn">;

/** A check's verdict, with all that later checks need to know of it. */
export interface Finding extends Pick<CheckResult, "id" | "task" | "title" | "hidden"> {
  verdict: Verdict;
  /** Its own crash, or the one that blocked it. */
  crash?: Crash;
  remarks: Remark[];
}

/** The stages of grading. A number counts the checks that have been run before it. */
export type Stage = "compile" | "types" | "case" | "record" | number;

export interface RunningCall {
  activity: string;
  places: Place[];
}

/** A stage that the worker did not live through. */
export interface Interruption {
  stage: Stage;
  cause: "time" | "crash";
  call?: RunningCall;
  /** The end of what the stage had printed. */
  output: string;
}

/** How far a job has come. A new worker goes on from here. */
export interface Progress {
  findings: Finding[];
  /** These stages are not tried again. */
  interruptions: Interruption[];
  /** Once a worker has been lost, the next reports every call and print, to show where it sticks. */
  isSecondTry: boolean;
}

export interface Job {
  name: "grade" | "typeErrors" | "listChecks" | "findCase" | "traceCase" | "quiz" | "traceQuestion";
  /** The question whose call is to be recorded. */
  question?: ValueQuestion;
  /** The check whose case is wanted. */
  checkId?: string;
  /** Left out if it is that of the worker's last job, as it is most of a job's size. */
  assignment?: Assignment;
  submission: Submission;
  seed: number;
  progress: Progress;
}

export type Message =
  /** With the findings that have been made since the last such message. */
  | { kind: "stage"; stage: Stage; findings: Finding[] }
  | { kind: "running"; call: RunningCall }
  | { kind: "printed"; text: string }
  | { kind: "done"; result: unknown }
  | { kind: "failed"; cause: string };

export type Send = (message: Message) => void;

/** A process on Node, or a Worker in a browser. */
export interface GraderWorker {
  /** `onLost` is called if the worker dies. */
  post(job: Job, onMessage: Send, onLost: (cause: string) => void): void;
  end(): Promise<void>;
}
