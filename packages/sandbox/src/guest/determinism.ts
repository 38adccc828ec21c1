import { LIMITS } from "../limits.ts";
import { randomAt } from "../random.ts";
import { isOverRaised, stop, used } from "./budget.ts";
import { construct, Original } from "./originals.ts";

const { imul } = Math;

let currentSeed = 0;
let firstValues: number[] = [];
let taken = 0;

export function seed(value: number, first: number[]): void {
  currentSeed = value;
  firstValues = first;
  taken = 0;
}

function random(): number {
  if (
    ++used.randomValues > LIMITS.randomValuesPerCall &&
    isOverRaised(used.randomValues / LIMITS.randomValuesPerCall)
  )
    stop("random");
  if (taken < firstValues.length) return firstValues[taken++];
  return randomAt(currentSeed, ++taken - firstValues.length, imul);
}

const START = Date.UTC(2000, 0, 1);
/** The clock moves on at each reading, so that a loop that waits for it soon ends. */
const TICK_MS = 10;
let elapsed = 0;

export function passTime(milliseconds: number): void {
  elapsed += Math.ceil(milliseconds);
}

function now(): number {
  return START + (elapsed += TICK_MS);
}

export function fixRandomAndClock(): void {
  Math.random = random;
  Original.Date.now = now;
  Reflect.set(globalThis, "performance", { now: () => now() - START });
  globalThis.Date = new Proxy(Original.Date, {
    apply: () => new Original.Date(now()).toString(),
    construct: (date, values, target) =>
      construct(date, values.length > 0 ? values : [now()], target) as Date,
  });
}
