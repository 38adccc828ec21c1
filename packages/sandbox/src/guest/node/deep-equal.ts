// Node's two kinds of deep equality. Libraries differ from it on errors, holes, -0 and loose values.

type Members = Record<PropertyKey, unknown>;

export function looselyEqual(a: unknown, b: unknown): boolean {
  return a == b || Object.is(a, b);
}

export function isDeepEqual(first: unknown, second: unknown, isStrict: boolean): boolean {
  /** The pairs that are being compared. Meeting one again means a cycle, which is no difference. */
  const open: [object, object][] = [];

  function equal(a: unknown, b: unknown): boolean {
    if (!isObject(a) || !isObject(b))
      return isStrict ? Object.is(a, b) : !isObject(a) && !isObject(b) && looselyEqual(a, b);
    if (a === b || open.some(([left, right]) => left === a && right === b)) return true;
    if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (tagOf(a) !== tagOf(b)) return false;
    open.push([a, b]);
    const result = haveEqualContents(a, b) && haveEqualMembers(a as Members, b as Members);
    open.pop();
    return result;
  }

  /** What a built-in kind of object holds apart from its members. */
  function haveEqualContents(a: object, b: object): boolean {
    if (Array.isArray(a)) return a.length === (b as unknown[]).length;
    if (a instanceof Set || a instanceof Map) return pairUp([...a], [...(b as Set<unknown>)]);
    if (a instanceof Error || a instanceof RegExp) return a.toString() === (b as Error).toString();
    const wrapsValue = [Date, Number, String, Boolean].some((kind) => a instanceof kind);
    return !wrapsValue || a.valueOf() === b.valueOf();
  }

  function pairUp(items: unknown[], others: unknown[]): boolean {
    const takePartner = (item: unknown): boolean => {
      const index = others.findIndex((other) => equal(item, other));
      return index >= 0 && others.splice(index, 1).length > 0;
    };
    return items.length === others.length && items.every(takePartner);
  }

  function haveEqualMembers(a: Members, b: Members): boolean {
    const keysOf = (value: Members): PropertyKey[] =>
      isStrict ? Reflect.ownKeys({ ...value }) : Object.keys(value);
    const keys = keysOf(a);
    return (
      keys.length === keysOf(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]))
    );
  }

  return equal(first, second);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function tagOf(value: object): string {
  return Object.prototype.toString.call(value);
}
