import { Fault, type FaultKind } from "@bingo-kit/sandbox";
import { messageOf, printable } from "@bingo-kit/text";
import type { Assignment } from "../assignment.ts";
import { quotePlace } from "../code/syntax.ts";
import type { Crash, Verdict } from "../protocol.ts";
import { Failure, inputOf } from "./failure.ts";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 400;

/** Turns whatever a check threw into words. `diagnosis` is a mistake's id, if one was found. */
export function verdictFor(
  error: unknown,
  diagnosis: string | undefined,
  assignment: Assignment,
): Verdict {
  if (error instanceof Failure) {
    const { mistake = diagnosis, hint } = error.advice;
    return withAdvice(
      { status: "failed", message: withInput(error, error.message), hint },
      mistake,
      assignment,
    );
  }
  if (error instanceof Fault) {
    const isAbsent = error.kind === "missing" || error.kind === "unloadable";
    const verdict: Verdict = {
      status: isAbsent ? "blocked" : "failed",
      message: isAbsent ? describeFault(error) : withInput(error, describeFault(error)),
      backstop: error.kind === "time" || undefined,
    };
    return withAdvice(verdict, typicalMistake(error.kind, assignment) ?? diagnosis, assignment);
  }
  return kitError(messageOf(error));
}

export function typicalMistake(kind: FaultKind, { mistakes }: Assignment): string | undefined {
  return Object.keys(mistakes).find((id) => mistakes[id].when === kind);
}

export function describeFault({ message, places }: Pick<Crash, "message" | "places">): string {
  return clip([message, ...places.map((place) => `  ${quotePlace(place)}`)].join("\n"));
}

function withAdvice(
  verdict: Verdict,
  mistake: string | undefined,
  { mistakes }: Assignment,
): Verdict {
  if (mistake === undefined) return verdict;
  if (!(mistake in mistakes)) return kitError(`assignment.json has no mistake "${mistake}"`);
  return { ...verdict, mistake, hint: mistakes[mistake].hint };
}

function kitError(cause: string): Verdict {
  return {
    status: "error",
    message: clip(`This check broke, which is not the student's fault: ${cause}`),
  };
}

function withInput(error: Error, message: string): string {
  return [inputOf.get(error) ?? [], message].flat().map(clip).join("\n");
}

/** Keeps both ends of a long text, since the difference may be at either. */
export function clip(text: string): string {
  const lines = text.split("\n");
  const excess = lines.length - MAX_LINES;
  if (excess > 1) lines.splice(MAX_LINES / 2, excess, `... ${excess} more lines ...`);
  const half = MAX_LINE_LENGTH / 2;
  const short = lines.map((line) =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, half)} ... ${line.slice(-half)}` : line,
  );
  return printable(short.join("\n"));
}
