import { demand, Fault, type Place } from "@bingo-kit/sandbox";

interface FullAdvice {
  /** The id of one of the assignment's mistakes, whose hint is then shown. */
  mistake?: string;
  /** A hint for a slip that has no id. */
  hint?: string;
  /** The lines of code that the message quotes. */
  places?: Place[];
}

/** A text stands for the id of a mistake. */
export type Advice = FullAdvice | string;

/** The program ran, and did the wrong thing. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly advice: FullAdvice,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The check cannot tell right from wrong until something else works. */
export class Blocked extends Error {
  constructor(
    message: string,
    readonly checkId?: string,
  ) {
    super(message);
  }
}

export function fail(message: string, advice: Advice = {}): never {
  demand("fail", { message: [message, "text"], advice: [advice, "text", "an object"] });
  throw new Failure(message, inFull(advice));
}

/** With the id of the earlier check that shows the cause, the message begins "Fix task N first". */
export function block(message: string, checkId?: string): never {
  demand("block", { message: [message, "text"], checkId: [checkId, "text", "nothing"] });
  throw new Blocked(message, checkId);
}

export function inFull(advice: Advice): FullAdvice {
  return typeof advice === "string" ? { mistake: advice } : advice;
}

/** The result of `action`, or undefined if the program throws or lacks a method. */
export function attempt<Result>(action: () => Result): Result | undefined {
  demand("attempt", { action: [action, "a function"] });
  try {
    return action();
  } catch (error) {
    if (error instanceof Fault && (error.kind === "threw" || error.kind === "missing"))
      return undefined;
    throw error;
  }
}

/** Whether `action` ends with no failure or fault. After a limit, the program needs a restart. */
export function passes(action: () => unknown): boolean {
  demand("passes", { action: [action, "a function"] });
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof Failure || (error instanceof Fault && error.owner === "program"))
      return false;
    throw error;
  }
}

/** Runs `action`, in which process.exit is as good as returning. */
export function allowingExit(action: () => unknown): void {
  demand("allowingExit", { action: [action, "a function"] });
  try {
    action();
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "exit") throw error;
  }
}

/** For a check that is borrowed from another assignment: what stops it, in this one's words. */
export function setbackIn(preface: string, action: () => unknown): Error | undefined {
  demand("setbackIn", { preface: [preface, "text"], action: [action, "a function"] });
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof Fault && error.owner === "program") return error;
    if (!(error instanceof Failure || error instanceof Blocked)) throw error;
    const advice = error instanceof Failure ? { ...error.advice, mistake: undefined } : {};
    return new Failure(`${preface}\n${error.message}`, advice, { cause: error });
  }
}
