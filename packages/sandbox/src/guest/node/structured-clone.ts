import { refuse } from "./lacking.ts";

type View = new (buffer: unknown, offset: number, length: number) => object;

/** By its original, each copy that has been made, so that what was shared stays shared. */
type Copies = Map<object, object>;

export function structuredClone(value: unknown): unknown {
  return clone(value, new Map());
}

function clone(value: unknown, copies: Copies): unknown {
  if (typeof value === "function") throw new Error("A function could not be cloned.");
  if (typeof value === "symbol") throw new Error("A symbol could not be cloned.");
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);

  // The copy is noted before it is filled, as a value may hold itself.
  const copy = beginCopy(value, copies);
  copies.set(value, copy);
  if (value instanceof Set && copy instanceof Set) {
    for (const item of value) copy.add(clone(item, copies));
  } else if (value instanceof Map && copy instanceof Map) {
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
  } else if (!ArrayBuffer.isView(value)) {
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, copies));
  }
  return copy;
}

/** A value of the same kind, without the values that the original holds. */
function beginCopy(value: object, copies: Copies): object {
  if (Array.isArray(value)) return new Array<unknown>(value.length);
  if (value instanceof Set) return new Set();
  if (value instanceof Map) return new Map();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);

  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind === "Object") return {};
  if (ArrayBuffer.isView(value) && "length" in value) {
    const TypedArray = Reflect.get(globalThis, kind) as View;
    return new TypedArray(clone(value.buffer, copies), value.byteOffset, Number(value.length));
  }
  return refuse(`structuredClone of ${kind} values`);
}
