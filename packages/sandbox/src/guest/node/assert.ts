import { dequal } from "dequal";

type Message = string | Error;

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";
}

function fail(message: Message = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function ok(value: unknown, message: Message = "The expression evaluated to a falsy value"): void {
  if (!value) fail(message);
}

function throws(action: () => void): void {
  try {
    action();
  } catch {
    return;
  }
  fail("Missing expected exception.");
}

/** Such as `equal` and `notEqual`. */
function comparisons(name: string, areEqual: (a: unknown, b: unknown) => boolean): object {
  const asserting =
    (wanted: boolean) => (actual: unknown, expected: unknown, message?: Message) => {
      if (areEqual(actual, expected) === wanted) return;
      fail(
        message ??
          `Expected ${String(actual)} ${wanted ? "to" : "not to"} equal ${String(expected)}`,
      );
    };
  return {
    [name]: asserting(true),
    [`not${name[0].toUpperCase()}${name.slice(1)}`]: asserting(false),
  };
}

function createAssert(areEqual: (a: unknown, b: unknown) => boolean): object {
  return Object.assign((value: unknown, message?: Message) => ok(value, message), {
    ...comparisons("equal", areEqual),
    ...comparisons("strictEqual", Object.is),
    ...comparisons("deepEqual", dequal),
    ...comparisons("deepStrictEqual", dequal),
    match: (text: string, pattern: RegExp, message?: Message) => ok(pattern.test(text), message),
    doesNotThrow: (action: () => void) => action(),
    AssertionError,
    fail,
    ok,
    throws,
  });
}

export const strictAssert = createAssert(Object.is);
export const assert = Object.assign(
  createAssert((a, b) => a == b),
  { strict: strictAssert },
);
