import { plural } from "@bingo-kit/basics";
import type { StructuredPatch } from "diff";

export interface ChangeSize {
  /** A line that is rewritten counts as both. */
  added: number;
  removed: number;
  files: number;
}

export function sizeOfChange(patches: readonly StructuredPatch[]): ChangeSize {
  const lines = patches.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { added: count("+"), removed: count("-"), files: patches.length };
}

export function describeSize({ added, removed, files }: ChangeSize): string {
  return `+${added} -${removed} in ${plural(files, "file")}`;
}
