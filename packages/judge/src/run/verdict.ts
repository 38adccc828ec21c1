// Turns whatever a check threw into words.
import { Fault, type FaultKind, type Remark } from "@bingo-kit/sandbox";
import { messageOf, printable } from "@bingo-kit/text";
import { describeSuspicion, hintForFault, suspicionsAbout } from "../advice/hints.ts";
import type { Assignment } from "../assignment.ts";
import { quotePrints } from "../case/prints.ts";
import { caseSteps, namesCalledIn } from "../case/steps.ts";
import type { Code } from "../code/analyse.ts";
import { quotePlace } from "@bingo-kit/sandbox/syntax";
import type { Crash, Verdict } from "../protocol.ts";
import { Failure } from "./failure.ts";
import { momentOf } from "./scene.ts";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 400;

interface Circumstances {
  assignment: Assignment;
  code: Code;
  isHidden?: boolean;
  remarks?: readonly Remark[];
  /** A mistake's id, if the check's `diagnose` found one. */
  diagnosis?: string;
}

export function verdictFor(error: unknown, circumstances: Circumstances): Verdict {
  if (!(error instanceof Failure || error instanceof Fault))
    return kitError(messageOf(error) + callersIn(error));
  const { assignment, code, isHidden = false, remarks = [], diagnosis } = circumstances;
  const isFault = error instanceof Fault;
  const mistake =
    (isFault ? typicalMistake(error.kind, assignment) : error.advice.mistake) ?? diagnosis;
  if (mistake !== undefined && !(mistake in assignment.mistakes))
    return kitError(`assignment.json has no mistake "${mistake}"`);

  const moment = momentOf(error);
  const steps = caseSteps(moment);
  const named = mistake && assignment.mistakes[mistake].hint;
  const hint = isFault
    ? (hintForFault(error, remarks, code, assignment) ?? named)
    : (named ?? error.advice.hint);
  if (isFault && (error.kind === "missing" || error.kind === "unloadable")) {
    return { status: "blocked", message: describeFault(error), mistake, hint: hint && clip(hint) };
  }

  const outcome = isFault ? describeFault(error) : clip(error.message);
  const typed = steps.flatMap((step) => step.typed).map((line) => JSON.stringify(line));
  const input = moment.input?.() ?? (typed.length > 0 && `it typed ${typed.join(", ")}`);
  const prints = quotePrints(steps, outcome, isHidden);
  const suspicions = suspicionsAbout(error, namesCalledIn(steps), code)
    .slice(0, 2)
    .map(describeSuspicion);
  return {
    status: "failed",
    message: [input && labelled(clip(input)), outcome, prints && printable(prints)]
      .filter(Boolean)
      .join("\n"),
    mistake,
    hint: clip([...suspicions, hint].filter(Boolean).join("\n")) || undefined,
  };
}

export function typicalMistake(kind: FaultKind, { mistakes }: Assignment): string | undefined {
  return Object.keys(mistakes).find((id) => mistakes[id].when === kind);
}

export function describeFault({ message, places }: Pick<Crash, "message" | "places">): string {
  return clip([message, ...places.map((place) => `  ${quotePlace(place)}`)].join("\n"));
}

function labelled(input: string): string {
  return input.includes("\n")
    ? `The check's input:\n${input.replace(/^/gm, "  ")}`
    : `The check's input: ${input}`;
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
  return {
    status: "error",
    message: clip(`This check broke, which is not the student's fault: ${cause}`),
  };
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
