import { LIMITS } from "../limits.ts";
import type { StopReason } from "../protocol.ts";
import { host } from "./host.ts";
import { isArray, Original } from "./originals.ts";

export const WORK_PER_HOST_CALL = 200;
/** Built-ins go through characters much faster than through elements. */
const WORK_PER_CHARACTER = 1 / 8;

export const used = { work: 0, randomValues: 0, prints: 0, charactersPrinted: 0 };

export function renewBudget(): void {
  used.work = used.randomValues = used.prints = used.charactersPrinted = 0;
}

/** A thrown error could be caught. The host's interrupt cannot, so this waits for it. */
export function halt(): never {
  for (;;);
}

export function stop(reason: StopReason): never {
  host.stop(reason, new Original.Error().stack ?? "");
  halt();
}

let raisedBy: number | undefined;

/** Whether so many times a usual limit is too much. The host is asked only once one has been met. */
export function isOverRaised(times: number): boolean {
  return times > (raisedBy ??= +host.limitsRaisedBy());
}

export function chargeWork(amount: number): void {
  used.work += amount;
  if (used.work > LIMITS.workPerCall && isOverRaised(used.work / LIMITS.workPerCall)) stop("steps");
}

export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length * WORK_PER_CHARACTER;
  return isArray(value) ? value.length : 0;
}
