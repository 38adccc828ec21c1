// A question on a student's own code, as plain data.

export interface CodeLine {
  path: string;
  line: number;
  text: string;
}

interface Asked {
  /** All that is printed beside the code. */
  text: string;
  file: string;
  line: number;
  answer: string;
  /** Without comments or empty lines. Empty where it is the same as the last question's. */
  code: CodeLine[];
}

export interface BugQuestion extends Asked {
  kind: "bug";
  /** The whole of `file`, with the bug in it. */
  planted: string;
  checkId: string;
}

export interface TraceQuestion extends Asked {
  kind: "trace";
  asks: "value" | "count" | "part";
  /** Where in `file` the expression starts and ends, or each part of the condition. */
  spans: [number, number][];
  call: SmallCall;
}

export type Question = BugQuestion | TraceQuestion;

/** A call that is short enough to follow by hand. An assignment's tests/quiz.ts makes them from seeds. */
export interface SmallCall {
  /** The function or method whose code is printed. */
  name: string;
  /** Public checks that must pass, as the question takes what they check for granted. */
  needs: string[];
  /** TypeScript for a file beside src/: imports and statements, and then the call itself. */
  setup: string;
  call: string;
  /** What the student is told of the setup. It must name each field that the answer may rest on. */
  shown: string;
}
