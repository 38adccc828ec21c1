// Points that people give count if all who gave any, for one part, gave the same.
import { sumOf, type Manifest, type Report } from "@bingo-kit/assignment";
import type { Concern } from "../concerns/concern.ts";
import { toHundredths } from "../results.ts";
import type { TypedMarks } from "../typed-files/marks-row.ts";
import type { RubricItem } from "../typed-files/rubric.ts";
import type { SignedEntry } from "../typed-files/typed-files.ts";
import type { SignedDeduction } from "./agree-on-fix.ts";
import { withoutRepeats } from "./without-repeats.ts";

interface Sources {
  entries: readonly SignedEntry[];
  rows: readonly TypedMarks[];
  deductions: readonly SignedDeduction[];
}

/** What one marker, or marks.csv, gives for one part. */
interface Opinion {
  by: string;
  points: number;
  items: RubricItem[];
}

export interface AgreedPoints {
  manual: Report["manual"];
  /** All that is added or taken off for the whole hand-in. */
  adjust?: number;
  /** What marks.csv has under adjust. It counts with a fix or without. */
  typedAdjust?: number;
  /** What goes with the fix, as a part of `adjust`. */
  deduction?: SignedDeduction;
  /** The rubric's items that count. */
  items: RubricItem[];
  concerns: Concern[];
}

export function agreeOnPoints(
  { entries, rows, deductions }: Sources,
  { manual }: Manifest,
  rubric: readonly RubricItem[],
): AgreedPoints {
  const concerns = unknownItemsIn(entries, rubric);
  const agree = (part: string, opinions: Opinion[]): Opinion | undefined => {
    const disagreement = disagreementAmong(part, opinions);
    if (disagreement) concerns.push(disagreement);
    return disagreement ? undefined : opinions.at(0);
  };

  const parts = manual.map(({ id, maxPoints }, at) => {
    // A manual item starts from its full points, and stays between 0 and those.
    const fromFull = ticked(entries, rubric, id).map((opinion) => ({
      ...opinion,
      points: toHundredths(Math.min(Math.max(maxPoints + opinion.points, 0), maxPoints)),
    }));
    return agree(id, [...fromFull, ...typed(rows.map((row) => row.manual[at]))]);
  });
  const whole = agree("the whole hand-in", ticked(entries, rubric, undefined));
  // Both are for "take off 5", so one deduction that is in both places counts once.
  const adjustment = agree("adjust", [
    ...deductions.map(({ by, points }) => ({ by, points: 0 - points, items: [] })),
    ...typed(rows.map(({ adjust }) => adjust)),
  ]);

  const adjustments = [whole, adjustment].filter((opinion) => opinion !== undefined);
  return {
    manual: manual.map(({ id, maxPoints }, at) => ({
      id,
      points: parts[at]?.points ?? null,
      maxPoints,
    })),
    adjust: adjustments.length > 0 ? toHundredths(sumOf(adjustments, "points")) : undefined,
    typedAdjust: rows.flatMap(({ adjust }) => adjust ?? []).at(0),
    deduction: adjustment && deductions.at(0),
    items: [...parts, whole].flatMap((opinion) => opinion?.items ?? []),
    concerns,
  };
}

/** The sum of each marker's items for one manual item, or with no `part` for the whole hand-in. */
function ticked(
  entries: readonly SignedEntry[],
  rubric: readonly RubricItem[],
  part: string | undefined,
): Opinion[] {
  return entries.flatMap(({ marker, items: ids }) => {
    const items = rubric.filter((item) => item.for === part && ids.includes(item.id));
    return items.length > 0
      ? { by: marker, points: toHundredths(sumOf(items, "points")), items }
      : [];
  });
}

function typed(cells: (number | undefined)[]): Opinion[] {
  return cells
    .filter((points) => points !== undefined)
    .map((points) => ({ by: "marks.csv", points, items: [] }));
}

function disagreementAmong(part: string, opinions: readonly Opinion[]): Concern | undefined {
  const points = withoutRepeats(opinions.map((opinion) => opinion.points));
  // Two items are two deductions, even if they are of one size. A typed number names no item.
  const itemLists = withoutRepeats(
    opinions.map(({ items }) => items).filter((items) => items.length > 0),
  );
  if (points.length <= 1 && itemLists.length <= 1) return undefined;
  const sayings = opinions.map(({ items, ...opinion }) => ({
    ...opinion,
    reasons: items.map(({ comment }) => comment),
  }));
  return { kind: "marks-disagree", part, sayings };
}

function unknownItemsIn(entries: readonly SignedEntry[], rubric: readonly RubricItem[]): Concern[] {
  return entries.flatMap(({ marker, items }) =>
    items
      .filter((item) => !rubric.some(({ id }) => id === item))
      .map((item): Concern => ({ kind: "unknown-item", marker, item })),
  );
}
