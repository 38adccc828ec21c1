// The one rule for blocking: a check is blocked by a fault that a check it needs has already met.
import type { Fault } from "@bingo-kit/sandbox";
import { dequal } from "dequal";
import type { Crash, Finding } from "../protocol.ts";
import type { SuiteCheck } from "./suite.ts";

export function crashOf(fault: Fault, { task, title }: SuiteCheck): Crash {
  const { kind, message, places, absent, syntaxErrorIn } = fault;
  return { task, title, kind, message, places, absent, syntaxErrorIn };
}

export function causeOf(
  crash: Crash,
  { needs = [] }: SuiteCheck,
  earlier: readonly Finding[],
): Crash | undefined {
  return earlier
    .filter(({ id, hidden }) => (needs === "any" ? !hidden : needs.includes(id)))
    .flatMap((finding) => finding.crash ?? [])
    .find((other) => isSame(other, crash));
}

/** A time-out is slow, so it is taken to recur in its task, and in what names it as a need. */
export function timeoutBefore(
  { task, needs }: SuiteCheck,
  earlier: readonly Finding[],
): Crash | undefined {
  const recurs = ({ id, crash }: Finding): boolean =>
    crash?.kind === "time" && (crash.task === task || (Array.isArray(needs) && needs.includes(id)));
  return earlier.find(recurs)?.crash;
}

function isSame(earlier: Crash, later: Crash): boolean {
  const first = earlier.places.at(0);
  const place = later.places.at(0);
  // Where the program itself calls a missing method, it throws on a line that names it.
  if (earlier.absent)
    return (
      dequal(later.absent, earlier.absent) || !!place?.text.includes(`.${earlier.absent.name}(`)
    );
  // One runaway can meet different limits, and the time limit may not know its line.
  if (!place) return isRunaway(later) ? isRunaway(earlier) : !first && earlier.kind === later.kind;
  return first?.path === place.path && first.line === place.line;
}

function isRunaway({ kind }: Crash): boolean {
  return kind === "endless" || kind === "exhausted" || kind === "time";
}
