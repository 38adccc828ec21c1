import type { Place } from "@bingo-kit/sandbox";
import type { Assignment } from "./assignment.ts";
import type { Note } from "./submission.ts";

export const FULL_SCORE = 100;
export const TYPE_CHECK_ID = "type-checks";

export interface CheckSummary {
  id: string;
  task: number;
  title: string;
  hidden: boolean;
  maxPoints: number;
}

/** The parts of a failure's message. */
export interface FailureDetails {
  input?: string;
  outcome: string;
  /** What the program printed, shortened. Empty if the check looked for output and found none. */
  output?: string;
  /** The lines that the message and its hint quote, the most telling first. */
  places: Place[];
  /** Where the function that the check called last is declared. */
  called?: Place;
}

export interface CheckResult extends CheckSummary {
  points: number;
  /** `blocked`: what it needs is missing, throws or hangs. `error`: the kit's fault. */
  status: "passed" | "failed" | "blocked" | "error";
  message?: string;
  /** The parts of `message`. Reports from before 0.2.0 lack them. */
  failure?: FailureDetails;
  mistake?: string;
  hint?: string;
  /** Set if the check passed only with stand-ins for these functions or classes of earlier tasks. */
  helpedBy?: string[];
  /** Set when the time limit decided this result, so that it may differ on another machine. */
  backstop?: true;
  /** Set on the one check whose message gives a file's syntax error in full. */
  syntaxError?: true;
  /** Set where an instructor has given everyone this check's points. */
  voided?: true;
}

export interface ReportNote {
  kind:
    | Note["kind"]
    | "left-out"
    | "near-name"
    | "stand-in"
    | "lacking"
    | "suspicion"
    | "unwritten"
    | "advice";
  text: string;
  places: Place[];
}

/** The one record behind every output. It holds no timings, and its text is safe to print. */
export interface Report {
  formatVersion: 1;
  assignment: string;
  /** Of the handout that the work began from, if the work records it. */
  handoutVersion?: string;
  score: number;
  maxScore: number;
  /** With the hidden checks, where a course has made that other than 100. */
  fullScore?: number;
  notes: string[];
  /** The same notes, each with its kind. Reports from before 0.2.0 lack them. */
  noteDetails?: ReportNote[];
  manual: { id: string; points: number | null; maxPoints: number }[];
  checks: CheckResult[];
  /** The first few things that the work used and the sandbox lacks. Left out if there is nothing. */
  unsupported?: string[];
}

interface TaskProgress {
  task: number;
  status: CheckResult["status"];
  points: number;
  maxPoints: number;
}

export function sumOf<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return items.reduce((sum, item) => sum + item[key], 0);
}

/** The checks that did not pass, in one task or in all. A syntax error comes first, in any task. */
export function failuresIn({ checks }: Report, task?: number): CheckResult[] {
  const failures = checks.filter(
    (check) => check.status !== "passed" && check.task === (task ?? check.task),
  );
  const syntaxErrors = checks.filter(({ syntaxError }) => syntaxError && failures.length > 0);
  return [...new Set([...syntaxErrors, ...failures])];
}

/** The first failure. A type error is often its cause, so that does not wait for its turn. */
export function thingsToFix(report: Report): CheckResult[] {
  const failures = failuresIn(report);
  return failures.filter(
    ({ id, status }, index) =>
      index === 0 || (id === TYPE_CHECK_ID && status === "failed" && !failures[0].syntaxError),
  );
}

/** Whether the check ended on a `throw` line that the starter has. */
export function isNotBegun({ failure }: CheckResult, { starter }: Assignment): boolean {
  const place = failure?.places.at(0);
  if (!place || !(place.path in starter)) return false;
  return place.text.includes("throw") && starter[place.path].includes(place.text.trim());
}

export function describeHelp(helpedBy: readonly string[]): string {
  if (helpedBy.length === 1) return `passed only with a stand-in for your ${helpedBy[0]}`;
  // The grader does not try them one by one, so it cannot say that each was needed.
  return `passed only with help, from one or more of the stand-ins for your ${helpedBy.join(", ")}`;
}

export function totalLine({ score, maxScore, fullScore = FULL_SCORE }: Report): string {
  const hidden = fullScore - maxScore;
  return `Score: ${score}/${maxScore}${hidden > 0 ? `. Another ${hidden} points are in hidden checks.` : ""}`;
}

export function progressByTask({ checks }: Report): TaskProgress[] {
  return [...new Set(checks.map(({ task }) => task))].map((task) => {
    const own = checks.filter((check) => check.task === task);
    const worst = (["error", "failed", "blocked"] as const).find((one) =>
      own.some(({ status }) => status === one),
    );
    return {
      task,
      status: worst ?? "passed",
      points: sumOf(own, "points"),
      maxPoints: sumOf(own, "maxPoints"),
    };
  });
}

/** Such a report may differ on another machine, so it is no grade until a person has looked. */
export function isDecidedByClock({ checks }: Report): boolean {
  return checks.some(({ backstop }) => backstop);
}

/** 0 for full marks, 1 for fewer, and 2 if a check broke. */
export function exitStatusOf({ score, maxScore, checks }: Report): number {
  if (checks.some(({ status }) => status === "error")) return 2;
  return score === maxScore ? 0 : 1;
}
