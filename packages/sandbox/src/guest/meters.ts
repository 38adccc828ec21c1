// Makes built-ins pay for their size, or an endless loop around one would barely be counted.
import { chargeWork, sizeOf } from "./budget.ts";
import { apply, defineProperty } from "./originals.ts";

interface Meter {
  owner: Record<PropertyKey, unknown>;
  name: PropertyKey;
  builtIn: () => unknown;
}

function metersFor(object: object, names: PropertyKey[]): Meter[] {
  const owner = object as Meter["owner"];
  return names.map((name) => ({ owner, name, builtIn: owner[name] as Meter["builtIn"] }));
}

const LOOKUPS = ["includes", "indexOf", "lastIndexOf", "slice", "concat"];
const waiting = [
  ...metersFor(Array.prototype, [
    ...LOOKUPS,
    Symbol.iterator,
    "join",
    "splice",
    "shift",
    "unshift",
  ]),
  ...metersFor(Array.prototype, ["fill", "flat", "reverse", "sort", "with"]),
  ...metersFor(Array.prototype, ["toSorted", "toReversed", "toSpliced"]),
  ...metersFor(String.prototype, [...LOOKUPS, "split", "repeat", "replace", "replaceAll", "match"]),
  ...metersFor(JSON, ["stringify", "parse"]),
];

/** Meters slow a program by a sixth, so they go on only once one of its loops has run long. */
export function meterBuiltIns(): void {
  for (let index = 0; index < waiting.length; index++) {
    const { owner, name, builtIn } = waiting[index];
    function metered(this: unknown, ...values: unknown[]): unknown {
      const result: unknown = apply(builtIn, this, values);
      chargeWork(sizeOf(this) + sizeOf(result));
      return result;
    }
    // What the program has put in a built-in's place stays there.
    if (owner[name] === builtIn) defineProperty(owner, name, { value: metered });
  }
  waiting.length = 0;
}
