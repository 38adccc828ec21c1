import type { Assignment } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import type { SmallCall } from "@bingo-kit/coach";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { host } from "#host";
import * as checksApi from "../checks.ts";

/** `new Function` puts these before its code. */
const FUNCTION_HEADER_LINES = 2;

export type SuiteCheck = checksApi.Check & { hidden: boolean };

export interface Suite {
  /** In task order. */
  checks: SuiteCheck[];
  /** What the assignment's tests/advice.ts exports, if it has one. */
  adviser?: checksApi.Adviser;
}

/** This runs the instructor's code, which is trusted. */
export function loadSuite(assignment: Assignment): Suite {
  const exports = runBundle(assignment);
  return { checks: checksIn(exports, assignment), adviser: adviserIn(exports) };
}

function checksIn(exports: Record<string, unknown>, assignment: Assignment): SuiteCheck[] {
  const checks = [false, true]
    .flatMap((hidden) => {
      const name = hidden ? "hidden" : "public";
      const list = exports[`${name}Checks`];
      if (!Array.isArray(list)) throw new Error(`tests/${name}.ts must export an array of checks`);
      return (list as checksApi.Check[]).map((check) => ({ ...check, hidden }));
    })
    .sort((a, b) => a.task - b.task);

  checks.forEach((check, index) => {
    const problem = problemWith(check, checks.slice(0, index), assignment);
    if (problem) throw new Error(`the check "${check.id}" ${problem}`);
  });
  const ofCourse = new Map(Object.entries(assignment.adaptation?.checkPoints ?? {}));
  return checks
    .map((check) => ({ ...check, points: ofCourse.get(check.id) ?? check.points }))
    .filter(({ points }) => points > 0);
}

/** What the assignment's tests/quiz.ts declares, if it has one. */
export function loadSmallCalls(assignment: Assignment): ((seed: number) => SmallCall)[] {
  return (runBundle(assignment).smallCalls ?? []) as ((seed: number) => SmallCall)[];
}

function adviserIn({ adviser }: Record<string, unknown>): checksApi.Adviser | undefined {
  if (adviser !== undefined && typeof adviser !== "function")
    throw new Error("tests/advice.ts must export a function");
  return adviser as checksApi.Adviser | undefined;
}

function runBundle({ suite, suiteMap }: Assignment): Record<string, unknown> {
  const module = { exports: {} };
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the suite travels as text
    Reflect.apply(new Function("module", "require", suite), undefined, [module, supplyModule]);
    return module.exports;
  } catch (error) {
    const place = suiteMap && error instanceof Error && placeIn(error.stack ?? "", suiteMap);
    throw place ? new Error(`${place}: ${messageOf(error)}`) : error;
  }
}

/** The innermost line of the author's own files. */
function placeIn(stack: string, suiteMap: Required<Assignment>["suiteMap"]): string | undefined {
  const map = new TraceMap({ version: 3, names: [], ...suiteMap });
  for (const [, row, column] of stack.matchAll(/<anonymous>:(\d+):(\d+)/g)) {
    const position = { line: Number(row) - FUNCTION_HEADER_LINES, column: Number(column) - 1 };
    const { source, line } = originalPositionFor(map, position);
    if (source) return `${source}:${line}`;
  }
  return undefined;
}

/** The bundle leaves out only Node's modules and the API for checks. */
function supplyModule(name: string): unknown {
  return name === "@bingo-kit/grader/checks"
    ? { ...checksApi, __esModule: true }
    : host.nodeModule(name);
}

function problemWith(
  check: SuiteCheck,
  earlier: SuiteCheck[],
  { tasks }: Assignment,
): string | undefined {
  if (!check.id || !check.title || typeof check.run !== "function")
    return "needs an id, a title and run";
  // It would pass by returning its promise, whatever happened later.
  if (check.run.constructor.name === "AsyncFunction")
    return "must not be async. A call waits for the program's promise by itself";
  if (earlier.some(({ id }) => id === check.id)) return "is declared twice";
  if (!Number.isInteger(check.points) || check.points < 1)
    return "needs a whole number of points, 1 or more";
  if (!(check.task - 1 in tasks))
    return `is for task ${check.task}, but the tasks are 1 to ${tasks.length}`;
  const notEarlier = check.uses?.find(({ task }) => !(task < check.task));
  if (notEarlier) return `uses ${notEarlier.name}, which is not from an earlier task`;
  const unknown = (check.needs === "any" ? [] : check.needs)?.find(
    (id) => !earlier.some((other) => other.id === id && !other.hidden),
  );
  return unknown && `needs "${unknown}", which is not an earlier public check`;
}
