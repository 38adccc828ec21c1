// A recording of a failing case, line by line. All of it is plain data.
import type { Shown } from "@bingo-kit/basics";

export interface Variable {
  /** As the code would write it, such as `sum` or `this.name`. */
  name: string;
  kind: "parameter" | "local" | "field" | "file";
}

/** A place at which the recording stops. */
export interface Site {
  path: string;
  line: number;
  functionName: string;
  variables: Variable[];
}

/** An operand of && or ||. */
export interface Part {
  line: number;
  text: string;
}

export interface TraceStep {
  site: Site;
  /** How many calls are under way. The case's own lines are at 0. */
  depth: number;
  /** The indexes of the step that made this call, and of the step before this one in it. */
  caller?: number;
  previous?: number;
  /**
   * One for each of the site's variables. Null for one that does not exist yet.
   * Equal values within one trace are the very same object.
   */
  values: (Shown | null)[];
  /** Set if the line has run and the function is returning. Otherwise the line is about to run. */
  returned?: Shown;
  /** In a long condition on this line: each part after which its && or || looked no further. */
  deciders?: (Part & { isTrue: boolean })[];
  /** How much of the trace's output there is so far. */
  printed: number;
}

export interface Trace {
  /** The text of the case's own file. */
  source: string;
  steps: TraceStep[];
  /** The index of the step that makes the failing call. */
  callAt: number;
  /** For each time that a watched expression ran, the index of its step. */
  watchedAt: number[];
  output: string;
  /** Whether calls before the failing one were too long to record in full. */
  skipsSetup: boolean;
  /** Whether the recording reached its limit before the case ended. */
  isCut: boolean;
  /** What the program did wrong after the last step, if it did not return. */
  fault?: string;
}
