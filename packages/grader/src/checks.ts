// What an assignment's checks import, as "@bingo-kit/grader/checks".
import { TYPE_CHECK_ID } from "@bingo-kit/assignment";
import { demand, type Session } from "@bingo-kit/sandbox";
import type ts from "typescript";
import type { Code } from "./code/analyse.ts";
import { fail } from "./run/failure.ts";

export { Fault, Handle } from "@bingo-kit/sandbox";
export type { Call, Session } from "@bingo-kit/sandbox";
export { default as ts } from "typescript";
export type { Code } from "./code/analyse.ts";
export { forbidSyntax, underAnyName } from "./code/constraints.ts";
export { declaredName, findSyntax, memberRead, quoteNode } from "@bingo-kit/sandbox/syntax";
export { show, type CaseRecord, type SmallCall } from "@bingo-kit/coach";
export { expectClose, expectEqual, expectThrows } from "./run/expectations.ts";
export {
  allowingExit,
  attempt,
  block,
  fail,
  passes,
  setbackIn,
  type Advice,
} from "./run/failure.ts";
export { callInTurn, expectGames } from "./run/games.ts";
export { given, lastCall, recall, showing } from "./run/current-case.ts";

export interface Context {
  /** The student's program, freshly started for this check. */
  program: Session;
  /** Derive every random choice from this, so that the same files get the same report. */
  seed: number;
  code: Code;
  /** Whether the program has thrown or met a limit in an earlier check. */
  hasCrashed: boolean;
  /** The stand-ins that are in place. There are none while the program runs as written. */
  standIns: readonly StandIn[];
  /** Runs `observe` once for a submission, on a program of its own, and shares its plain result. */
  once: <Result>(observe: (context: Context) => Result) => Result;
  /** Like `once`, but gives undefined if the program fails, crashes or hangs there. */
  probe: <Result>(observe: (context: Context) => Result) => Result | undefined;
  /** Like `once`, but `observe` sees only the project in `folder`, as if that were the whole work. */
  within: <Result>(folder: string, observe: (context: Context) => Result) => Result;
}

/** What the rules would put in the place of an earlier task's function or class. */
export interface StandIn {
  /** The function or class, as the report names it. */
  name: string;
  /** The task in which the student writes it. */
  task: number;
  /** Runs when a check first loads a file, and again after each restart. */
  putInPlace?: (context: Context) => void;
}

/** For tests/advice.ts: what to tell the student about a node of their code, if anything. */
export type Adviser = (node: ts.Node, code: Code) => string | undefined;

export interface Check {
  id: string;
  task: number;
  title: string;
  /** Takes the place of `title` once the check passes, to say what would have given it away. */
  passedTitle?: string;
  points: number;
  /** Earlier public checks. If one of them crashes, the same crash here counts as blocked. */
  needs?: string[] | "any";
  /** Earlier tasks' work that this check runs. If the check fails, it is tried with these in place. */
  uses?: readonly StandIn[];
  /** For a check that only reads the code. Its points count once a behaviour check has passed. */
  readsCodeOnly?: boolean;
  /** Passes by returning. */
  run: (context: Context) => void;
  /** Runs after a failure, on a fresh program, and names the mistake if it is sure of it. */
  diagnose?: (context: Context) => string | undefined;
}

/** One line of a rubric. */
export type Row = [
  id: string,
  points: number,
  title: string,
  run: Check["run"],
  more?: Partial<Check>,
];

/** A task's checks. Each is blocked by a crash that any earlier public check has already shown. */
export function task(number: number, rows: Row[], { uses }: Pick<Check, "uses"> = {}): Check[] {
  demand("task", { number: [number, "a number"], rows: [rows, "an array"] });
  for (const row of rows) demand("task", { "each row": [row, "an array"] });
  return rows.map(([id, points, title, run, more]) => ({
    id,
    task: number,
    title,
    points,
    run,
    needs: "any",
    uses,
    ...more,
  }));
}

export function typeCheck(place: Pick<Check, "task" | "points">): Check {
  demand("typeCheck", { "{ task, points }": [place, "an object"] });
  return {
    id: TYPE_CHECK_ID,
    task: place.task,
    title: "the code has no type errors",
    points: place.points,
    readsCodeOnly: true,
    run({ code }) {
      const places = code.problems.map(({ place }) => place);
      if (code.typeErrors.length > 0) fail(code.typeErrors.join("\n"), { places });
    },
  };
}
