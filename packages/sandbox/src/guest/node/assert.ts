import { isDeepEqual, looselyEqual } from "./deep-equal.ts";
import { partial } from "./lacking.ts";
import { onHost } from "./on-host.ts";

type Message = string | Error | undefined;
type Members = Record<string, unknown>;
type Comparison = (actual: unknown, expected: unknown, message?: Message) => void;
/** How an action ended: with an error, or without. */
type Outcome = { error: unknown } | undefined;

const show = onHost("util.inspect") as (value: unknown) => string;
const strictlyDeepEqual = (a: unknown, b: unknown): boolean => isDeepEqual(a, b, true);
const looselyDeepEqual = (a: unknown, b: unknown): boolean => isDeepEqual(a, b, false);

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";

  constructor(details: { message?: string }) {
    super(details.message);
    Object.assign(this, details);
  }

  override toString(): string {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
}

function raise(message: Message, otherwise: string, details: object = {}): never {
  if (message instanceof Error) throw message;
  throw new AssertionError({ message: message ?? otherwise, ...details });
}

function ok(actual: unknown, message?: Message): void {
  if (!actual)
    raise(message, "The expression evaluated to a falsy value:", { actual, expected: true });
}

function comparison(
  operator: string,
  holds: (actual: unknown, expected: unknown) => boolean,
  describe: (actual: string, expected: string) => string,
): Record<string, Comparison> {
  return {
    [operator](actual, expected, message) {
      if (holds(actual, expected)) return;
      raise(message, describe(show(actual), show(expected)), { actual, expected, operator });
    },
  };
}

const matches = (text: unknown, pattern: unknown): boolean =>
  typeof text === "string" && (pattern as RegExp).test(text);

// prettier-ignore
const COMPARISONS = {
  ...comparison("equal", looselyEqual, (a, b) => `${a} == ${b}`),
  ...comparison("notEqual", (a, b) => !looselyEqual(a, b), (a, b) => `${a} != ${b}`),
  ...comparison("strictEqual", Object.is, (a, b) => `Expected values to be strictly equal:\n\n${a} !== ${b}\n`),
  ...comparison("notStrictEqual", (a, b) => !Object.is(a, b), (a) => `Expected "actual" to be strictly unequal to: ${a}`),
  ...comparison("deepEqual", looselyDeepEqual, (a, b) => `Expected values to be loosely deep-equal:\n\n${a}\n\nshould loosely deep-equal\n\n${b}`),
  ...comparison("notDeepEqual", (a, b) => !looselyDeepEqual(a, b), (a) => `Expected "actual" not to be loosely deep-equal to:\n\n${a}`),
  ...comparison("deepStrictEqual", strictlyDeepEqual, (a, b) => `Expected values to be strictly deep-equal:\n+ actual - expected\n\n+ ${a}\n- ${b}`),
  ...comparison("notDeepStrictEqual", (a, b) => !strictlyDeepEqual(a, b), (a) => `Expected "actual" not to be strictly deep-equal to:\n\n${a}`),
  ...comparison("match", matches, (a, b) => `The input did not match the regular expression ${b}. Input:\n\n${a}\n`),
  ...comparison("doesNotMatch", (a, b) => typeof a === "string" && !matches(a, b), (a, b) => `The input was expected to not match the regular expression ${b}. Input:\n\n${a}\n`),
};

function outcomeOf(action: () => unknown): Outcome {
  if (typeof action !== "function")
    throw new TypeError('The "fn" argument must be of type function.');
  try {
    action();
    return undefined;
  } catch (error) {
    return { error };
  }
}

async function settlingOf(action: Promise<unknown> | (() => Promise<unknown>)): Promise<Outcome> {
  const promise = typeof action === "function" ? action() : action;
  return promise.then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
}

/** Why `error` does not fit a pattern, a class, a function that tests it, or an object's members. */
function misfitOf(error: unknown, matcher: unknown): string | undefined {
  if (matcher instanceof RegExp) {
    if (matcher.test(String(error))) return undefined;
    return `The input did not match the regular expression ${show(matcher)}. Input:\n\n${show(String(error))}\n`;
  }
  if (typeof matcher === "function") {
    if (matcher.prototype && error instanceof matcher) return undefined;
    if (matcher === Error || matcher.prototype instanceof Error)
      return `The error is expected to be an instance of "${matcher.name}". Received "${(Object(error) as object).constructor.name}"`;
    const result: unknown = Reflect.apply(matcher, {}, [error]);
    if (result === true) return undefined;
    return `The validation function is expected to return "true". Received ${show(result)}`;
  }
  if (typeof matcher !== "object" || matcher === null) return undefined;
  const actual = Object(error) as Members;
  const expected = matcher as Members;
  const fits = (key: string): boolean =>
    (expected[key] instanceof RegExp && matches(actual[key], expected[key])) ||
    (key in actual && strictlyDeepEqual(actual[key], expected[key]));
  const keys = [...Object.keys(matcher), ...(matcher instanceof Error ? ["name", "message"] : [])];
  const key = keys.find((one) => !fits(one));
  return (
    key &&
    `Expected values to be strictly deep-equal:\n+ actual - expected\n\n+ ${key}: ${show(actual[key])}\n- ${key}: ${show(expected[key])}`
  );
}

/** The matcher may be left out before a message. */
function matcherAndMessage([first, second]: unknown[]): [unknown, Message] {
  return typeof first === "string" ? [undefined, first] : [first, second as Message];
}

function expectError(noun: string, outcome: Outcome, rest: unknown[]): void {
  const [matcher, message] = matcherAndMessage(rest);
  if (!outcome) {
    const { name } = Object(matcher) as { name?: string };
    raise(undefined, `Missing expected ${noun}${name ? ` (${name})` : ""}${endingWith(message)}`);
  }
  const misfit = misfitOf(outcome.error, matcher);
  if (misfit) raise(message, misfit, { actual: outcome.error, expected: matcher });
}

function expectNoError(noun: string, outcome: Outcome, rest: unknown[]): void {
  if (!outcome) return;
  const [matcher, message] = matcherAndMessage(rest);
  if (misfitOf(outcome.error, matcher)) throw outcome.error;
  const actual = (Object(outcome.error) as Partial<Error>).message;
  raise(
    undefined,
    `Got unwanted ${noun}${endingWith(message)}\nActual message: "${String(actual)}"`,
  );
}

function endingWith(message: Message): string {
  return message ? `: ${String(message)}` : ".";
}

type Settling = Parameters<typeof settlingOf>[0];

const MEMBERS = {
  ...COMPARISONS,
  AssertionError,
  ok,
  fail: (message?: Message) => raise(message, "Failed"),
  throws: (action: () => unknown, ...rest: unknown[]) =>
    expectError("exception", outcomeOf(action), rest),
  doesNotThrow: (action: () => unknown, ...rest: unknown[]) =>
    expectNoError("exception", outcomeOf(action), rest),
  rejects: async (action: Settling, ...rest: unknown[]) =>
    expectError("rejection", await settlingOf(action), rest),
  doesNotReject: async (action: Settling, ...rest: unknown[]) =>
    expectNoError("rejection", await settlingOf(action), rest),
};

export const strictAssert = Object.assign(ok.bind(undefined), MEMBERS, {
  equal: COMPARISONS.strictEqual,
  notEqual: COMPARISONS.notStrictEqual,
  deepEqual: COMPARISONS.deepStrictEqual,
  notDeepEqual: COMPARISONS.notDeepStrictEqual,
});
export const assert = Object.assign(ok.bind(undefined), MEMBERS, {
  strict: partial("assert.strict", strictAssert),
});
