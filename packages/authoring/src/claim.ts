import type { CheckResult } from "@bingo-kit/judge";

export interface Claim {
  statement: string;
  /** Empty if the claim holds. */
  problems: string[];
  /** What was measured, a line each. */
  table?: string[];
}

export function describeCheck({ id, status, message = "" }: CheckResult): string {
  return `${id} (${status})\n${message}`;
}
