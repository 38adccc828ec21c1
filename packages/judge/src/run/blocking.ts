// Decides when a check's trouble is really that of an earlier one, and says "Fix task N first".
import type { Crash, Finding } from "../protocol.ts";
import type { Blocked } from "./failure.ts";
import type { SuiteCheck } from "./suite.ts";
import { clip, describeFault } from "./verdict.ts";

export type Outcome = Pick<Finding, "verdict" | "crash">;

/** A time-out is slow, so what is sure to meet one again is not run. */
export function timeoutBefore(
  { task, needs }: SuiteCheck,
  earlier: readonly Finding[],
): Crash | undefined {
  const isSure = ({ id, crash }: Finding): boolean =>
    crash?.task === task || (Array.isArray(needs) && needs.includes(id));
  return earlier.find((finding) => finding.crash?.kind === "time" && isSure(finding))?.crash;
}

/** The earlier crash that explains this one. */
export function causeOf(
  crash: Crash,
  { needs = [] }: SuiteCheck,
  earlier: readonly Finding[],
): Crash | undefined {
  if (needs === "any") {
    return earlier
      .flatMap((one) => (one.hidden ? [] : (one.crash ?? [])))
      .find((other) => isSame(other, crash));
  }
  return needs
    .flatMap((need) => earlier.find(({ id }) => id === need)?.crash ?? [])
    .find((other) => mayExplain(other, crash));
}

export function blockedBy(crash: Crash): Outcome {
  return {
    crash,
    verdict: { status: "blocked", message: fixFirst(crash.task, describeFault(crash)) },
  };
}

export function blockedByCheck(
  { message, checkId }: Blocked,
  earlier: readonly Finding[],
): Outcome {
  const cause = earlier.find(({ id }) => id === checkId);
  return {
    verdict: { status: "blocked", message: clip(cause ? fixFirst(cause.task, message) : message) },
  };
}

function fixFirst(task: number, reason: string): string {
  return `Fix task ${task} first: ${reason}`;
}

function isSame(earlier: Crash, later: Crash): boolean {
  if (earlier.kind === "missing" && later.kind === "threw")
    return later.message.endsWith("not a function");
  if (earlier.kind === "missing" || earlier.kind === "unloadable")
    return later.message === earlier.message;
  // One runaway can meet different limits, and the time limit may not know its line.
  if (isRunaway(earlier) && isRunaway(later) && later.places.length === 0) return true;
  return hasSameOrigin(earlier, later);
}

/** What a check needs explains its crash, unless that plainly comes from somewhere else. */
function mayExplain(earlier: Crash, later: Crash): boolean {
  if (earlier.kind === "missing")
    return later.kind === "threw" || later.message === earlier.message;
  if (earlier.kind === "threw" || later.kind === "threw") return hasSameOrigin(earlier, later);
  return (earlier.kind === "unloadable") === (later.kind === "unloadable");
}

function isRunaway({ kind }: Crash): boolean {
  return kind === "endless" || kind === "exhausted" || kind === "time";
}

function hasSameOrigin(a: Crash, b: Crash): boolean {
  return JSON.stringify(a.places.slice(0, 1)) === JSON.stringify(b.places.slice(0, 1));
}
