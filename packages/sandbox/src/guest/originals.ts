// The built-ins as they were before any program ran. A program may replace the real ones, so the
// code that carries values to the host uses only these, with indexed loops.

export const { apply, construct, getPrototypeOf, defineProperty } = Reflect;
export const { parse, stringify } = JSON;
export const { isArray } = Array;
export const { indexOf, join, splice } = Array.prototype;
/** Like `apply` with the arguments written out, which spares making an array of them. */
// eslint-disable-next-line @typescript-eslint/unbound-method -- `call` is bound to itself on purpose
export const invoke = Function.prototype.call.bind(Function.prototype.call) as (
  method: unknown,
  target: unknown,
  ...values: unknown[]
) => unknown;
export const { keys, is } = Object;
export const { isFinite } = Number;
export const Original = { Date, Error, Map, Object, Promise, RegExp, Set, String };

/** JSON that pays no heed to a `toJSON` which a program has given to all objects. */
export function plainJson(value: object): string {
  return stringify(value, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}
