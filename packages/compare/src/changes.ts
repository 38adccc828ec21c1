// What a change of the rules costs each design. Each is a real patch, which a test applies and plays.
import { packageFile, readText } from "@bingo-kit/basics/node";
import { sizeOfChange, type ChangeSize } from "@bingo-kit/ui";
import { parsePatch, type StructuredPatch } from "diff";

const MAX_BYTES = 1_000_000;
const PATCHED_DESIGNS = ["grid", "fields", "objects"];

/** By the name of its patch. The designs have the free centre already, so that patch ends at them. */
export const CHANGES = {
  "free-centre": "A free centre",
  "four-corners": "Four corners win",
  "six-by-six": "A 6×6 card",
};

type ChangeId = keyof typeof CHANGES;
export const CHANGE_IDS = Object.keys(CHANGES) as ChangeId[];

/** A patch for each file that the design needs changed: its own, and the rules that all three share. */
export function patchesFor(change: ChangeId, design: string): StructuredPatch[] {
  const patches = parsePatch(readText(packageFile(`compare/changes/${change}.patch`), MAX_BYTES));
  return patches.filter(({ oldFileName }) =>
    ["core", `design-${design}`].includes(oldFileName.split("/")[0]),
  );
}

export function measureChanges(design: string): Partial<Record<ChangeId, ChangeSize>> {
  if (!PATCHED_DESIGNS.includes(design)) return {};
  return Object.fromEntries(
    CHANGE_IDS.map((change) => [change, sizeOfChange(patchesFor(change, design))]),
  );
}
