import type { CheckResult } from "@bingo-kit/assignment";
import { shortList } from "@bingo-kit/basics";

export interface Claim {
  statement: string;
  /** Empty if the claim holds. The first is the one to mend first. */
  problems: string[];
  /** Nothing was there to prove, or it could not be tried. The statement says which. */
  isOpen?: boolean;
  /** Always shown, and no fault. */
  notes?: string[];
  /** What was measured, a line each. */
  table?: string[];
}

/** Who has a problem. All that share a `cause` are told once, with the first one's `detail`. */
export interface Complaint {
  who: string;
  cause: string;
  detail?: string;
}

const NAMES_SHOWN = 5;

export function groupedByCause(complaints: Complaint[]): string[] {
  return [...new Set(complaints.map(({ cause }) => cause))].map((cause) => {
    const alike = complaints.filter((complaint) => complaint.cause === cause);
    const names = listed([...new Set(alike.map(({ who }) => who))]);
    return [`${names}: ${cause}`, alike[0].detail?.replace(/^/gm, "  ")].filter(Boolean).join("\n");
  });
}

export function listed(names: string[]): string {
  return shortList(names, NAMES_SHOWN);
}

export function describeCheck({ id, status, message = "" }: CheckResult): string {
  return `${id} (${status})\n${message}`;
}
