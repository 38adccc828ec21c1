// A question on a student's own code, as plain data.

/** A stretch of one file, by offsets in its text. */
export interface Span {
  path: string;
  start: number;
  end: number;
}

export interface CodeLine {
  path: string;
  line: number;
  text: string;
  /** The parts that a question names by a letter. `from` and `to` are offsets in `text`. */
  marks?: { from: number; to: number; letter: string }[];
}

interface Asked {
  /** The input, and then, after an empty line, what is asked. */
  text: string;
  file: string;
  line: number;
  answer: string;
  /** All that is needed to answer, without comments or empty lines. */
  code: CodeLine[];
}

export interface BugQuestion extends Asked {
  kind: "bug";
  /** The whole of `file`, with the bug in it. */
  planted: string;
  checkId: string;
}

/** What is read off a run: the call's result, or something about expressions on the way. */
export interface Probe {
  asks: "result" | "count" | "times true" | "value";
  spans: Span[];
  /** Which of an expression's values, counted from 1. */
  time?: number;
}

export interface ValueQuestion extends Asked {
  kind: "trace" | "change";
  call: SmallCall;
  probe: Probe;
  /** What is supposed to stand in place of a part of the code. */
  change?: Span & { text: string };
  /** The whole of `file`, with that change in it. */
  planted?: string;
}

export type Question = BugQuestion | ValueQuestion;

/** A call that is short enough to follow by hand. An assignment's tests/quiz.ts makes them from seeds. */
export interface SmallCall {
  /** The function or method whose code is printed, with the student's own helpers. */
  name: string;
  /** More of the handout's functions to print, such as "Card.constructor". The rest are taken to be right. */
  uses?: string[];
  /** Public checks that must pass, as the question takes what they check for granted. */
  needs: string[];
  /** TypeScript for a file beside src/: imports and statements, and then the call itself. */
  setup: string;
  call: string;
  /** Files that the call can read, by path. */
  files?: Record<string, string>;
  /** What the student is told of the setup. It must name each field that the answer may rest on. */
  shown: string;
  /** A question whose answer is what `call` gives. With one, `call` is not shown, and nothing else is asked. */
  asks?: string;
  /**
   * Answers that take no code to find, and so are never asked for. The handout's own must be among
   * them. Without this list, the result is asked for only after a change.
   */
  obvious?: (number | string)[];
  /** What the commonest way to write the code would count. These are asked for only as a last resort. */
  usualCounts?: number[];
}
