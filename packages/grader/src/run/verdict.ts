// Turns whatever a check threw into a verdict.
import type { Assignment, FailureDetails } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import { clip, describeFault, detailsOf, hintForFault, messageFor } from "@bingo-kit/coach";
import { Fault, type FaultKind, type Place } from "@bingo-kit/sandbox";
import type { Code } from "../code/analyse.ts";
import type { Verdict } from "../protocol.ts";
import { Failure } from "./failure.ts";
import { caseOf } from "./current-case.ts";

interface Circumstances {
  assignment: Assignment;
  code: Code;
  isHidden?: boolean;
  /** A mistake's id, if the check's `diagnose` found one. */
  diagnosis?: string;
}

export function isProgramsFault(error: unknown): error is Fault {
  return error instanceof Fault && error.owner === "program";
}

export function verdictFor(error: unknown, circumstances: Circumstances): Verdict {
  if (!(error instanceof Failure || isProgramsFault(error)))
    return kitError(messageOf(error) + callersIn(error));
  const { assignment, code, isHidden = false, diagnosis } = circumstances;
  const isFault = error instanceof Fault;
  const mistake =
    (isFault ? typicalMistake(error.kind, assignment) : error.advice.mistake) ?? diagnosis;
  if (mistake !== undefined && !(mistake in assignment.mistakes))
    return kitError(`assignment.json has no mistake "${mistake}"`);

  const named = mistake && assignment.mistakes[mistake].hint;
  const hint = isFault
    ? (hintForFault(error, code.problems, assignment.instead) ?? named)
    : (named ?? error.advice.hint);
  if (isFault && (error.kind === "missing" || error.kind === "unloadable"))
    return { ...blocked(describeFault(error), error.places), mistake, hint: hint && clip(hint) };

  const { details, suspicions } = detailsOf(
    isFault ? describeFault(error) : error.message,
    (isFault ? error.places : error.advice.places) ?? [],
    { record: caseOf(error), isHidden, trees: code.trees, suspicions: code.findSuspicions() },
  );
  const hints = [...suspicions, hint].filter(Boolean).join("\n");
  return { ...verdictOf("failed", details), mistake, hint: clip(hints) || undefined };
}

export function verdictOf(status: Verdict["status"], failure: FailureDetails): Verdict {
  return { status, message: messageFor(failure), failure };
}

export function blocked(outcome: string, places: readonly Place[] = []): Verdict {
  return verdictOf("blocked", { outcome: clip(outcome), places: [...places] });
}

export function typicalMistake(kind: FaultKind, { mistakes }: Assignment): string | undefined {
  return Object.keys(mistakes).find((id) => mistakes[id].when === kind);
}

/** For an error of the language itself, which does not say whose values were wrong. */
function callersIn(error: unknown): string {
  const stack =
    error instanceof TypeError || error instanceof ReferenceError ? (error.stack ?? "") : "";
  const names = Array.from(stack.matchAll(/at (?:\w+\.)?(\w+) \(eval at /g), ([, name]) => name);
  const own = names.filter((name) => name !== "eval");
  return own.length > 0 ? `, in ${own.join(", called by ")}` : "";
}

function kitError(cause: string): Verdict {
  const outcome = clip(`This check broke, which is not the student's fault: ${cause}`);
  return verdictOf("error", { outcome, places: [] });
}
