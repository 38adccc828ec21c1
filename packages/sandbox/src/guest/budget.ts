import { LIMITS } from "../limits.ts";
import type { StopReason } from "../protocol.ts";
import { host } from "./host.ts";
import { apply, defineProperty, invoke, isArray, Original } from "./originals.ts";

export const WORK_PER_HOST_CALL = 200;
/** Built-ins go through characters much faster than through elements. */
const WORK_PER_CHARACTER = 1 / 8;

export const used = { work: 0, randomValues: 0, charactersPrinted: 0 };

export function renewBudget(): void {
  used.work = used.randomValues = used.charactersPrinted = 0;
}

/** A thrown error could be caught. The host's interrupt cannot, so this waits for it. */
export function halt(): never {
  for (;;);
}

export function stop(reason: StopReason): never {
  host.stop(reason, new Original.Error().stack ?? "");
  halt();
}

export function chargeWork(amount: number): void {
  used.work += amount;
  if (used.work > LIMITS.workPerCall) stop("steps");
}

export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length * WORK_PER_CHARACTER;
  return isArray(value) ? value.length : 0;
}

/** Makes built-ins pay for their size, or an endless loop around one would barely be counted. */
export function meterBuiltIns(): void {
  const lookups = ["lastIndexOf", "slice", "concat"];
  meterSearches(["includes", "indexOf", Symbol.iterator]);
  meter(Array.prototype, [...lookups, "join", "splice", "shift", "unshift", "fill", "flat"]);
  meter(Array.prototype, ["reverse", "sort", "toSorted", "toReversed", "toSpliced", "with"]);
  meter(String.prototype, ["includes", "indexOf"]);
  meter(String.prototype, [...lookups, "split", "repeat", "replace", "replaceAll", "match"]);
  meter(JSON, ["stringify", "parse"]);
}

/** Programs call these the most, so they get a meter that does the least. */
function meterSearches(names: PropertyKey[]): void {
  const limit = LIMITS.workPerCall;
  for (const name of names) {
    const builtIn: unknown = Reflect.get(Array.prototype, name);
    function metered(this: unknown[], wanted: unknown, from: unknown): unknown {
      if ((used.work += this.length | 0) > limit) stop("steps");
      return invoke(builtIn, this, wanted, from);
    }
    defineProperty(Array.prototype, name, { value: metered });
  }
}

function meter(owner: object, names: PropertyKey[]): void {
  for (const name of names) {
    const builtIn = Reflect.get(owner, name) as () => unknown;
    function metered(this: unknown, ...values: unknown[]): unknown {
      const result: unknown = apply(builtIn, this, values);
      chargeWork(sizeOf(this) + sizeOf(result));
      return result;
    }
    defineProperty(owner, name, { value: metered });
  }
}
