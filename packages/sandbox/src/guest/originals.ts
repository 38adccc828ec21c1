// The built-ins as they were before any program ran. A program may replace the real ones, so the
// code that carries values to the host uses only these, with indexed loops.

export const { apply, construct, getPrototypeOf, defineProperty } = Reflect;
export const { parse, stringify } = JSON;
export const { isArray } = Array;
export const { keys, is } = Object;
export const { isFinite } = Number;
export const Original = { Date, Error, Map, Object, Promise, RegExp, Set, String };
