// Brings together what the markers and marks.csv say of one student's work.
import { sumOf, type Report } from "@bingo-kit/judge";
import type { Work } from "../grade/works.ts";
import { toHundredths, type Marking } from "../results.ts";
import type { TypedMarks } from "../rules/marks.ts";
import type { RubricItem } from "../rules/rubric.ts";
import type { Rules } from "../rules/rules.ts";

interface Opinion {
  by: string;
  points: number | undefined;
  items?: RubricItem[];
  reason?: string;
}

interface Agreed {
  manual: Report["manual"];
  adjust?: number;
  marking?: Marking;
  /** Why the total must wait for a person. */
  holds: string[];
  warnings: string[];
}

export function agreeOn(
  work: Work,
  manual: Report["manual"],
  typed: TypedMarks,
  { rubric, entries }: Rules,
): Agreed {
  const own = work.team.flatMap((id) => entries.get(id) ?? []);
  const holds = own.flatMap(({ marker, items }) =>
    items
      .filter((id) => !rubric.some((item) => item.id === id))
      .map((id) => `${marker} gave "${id}", which rubric.yaml no longer has`),
  );
  const byRubric = (part: string | undefined, toPoints: (sum: number) => number): Opinion[] =>
    own.map(({ marker, items: ids }) => {
      const items = rubric.filter((item) => item.for === part && ids.includes(item.id));
      return {
        by: marker,
        items,
        points: items.length > 0 ? toHundredths(toPoints(sumOf(items, "points"))) : undefined,
      };
    });
  const settle = (what: string, all: Opinion[]): Opinion | undefined => {
    const given = all.filter(({ points }) => points !== undefined);
    // Two items for the whole hand-in are two deductions, even if they are of one size.
    const reasons = ({ items = [] }: Opinion): string =>
      items.flatMap((item) => (item.for ? [] : ` for "${item.comment}"`)).join(" and");
    const says = (opinion: Opinion): string => `gives ${opinion.points ?? 0}${reasons(opinion)}`;
    if (new Set(given.map(says)).size <= 1) return given.at(0);
    holds.push(
      `the marks for ${what} disagree: ${given.map((opinion) => `${opinion.by} ${says(opinion)}`).join(", ")}`,
    );
    return undefined;
  };

  const parts = manual.map(({ id, maxPoints }, index) =>
    settle(id, [
      ...byRubric(id, (sum) => Math.min(Math.max(maxPoints + sum, 0), maxPoints)),
      { by: "marks.csv", points: typed.manual[index] },
    ]),
  );
  const whole = settle(
    "the whole hand-in",
    byRubric(undefined, (sum) => sum),
  );
  // Both are for "take off 5", so one deduction that is in both places counts once.
  const deduction = settle("adjust", [
    ...own.map(({ marker, deduction: given }) => ({
      by: marker,
      // It goes with the fix, whoever removes that.
      points: work.fix && given && 0 - given.points,
      reason: given?.reason,
    })),
    { by: "marks.csv", points: typed.adjust },
  ]);

  const isCurrent = (entry: { work: string }): boolean => entry.work === work.hash;
  const marking: Marking = {
    markers: [...new Set(own.map(({ marker }) => marker))],
    items: [...parts, whole].flatMap((opinion) => opinion?.items ?? []),
    // On other work, a comment would point at the wrong line.
    comments: own.filter(isCurrent).flatMap(({ comments }) => comments),
    reason: deduction?.reason,
  };
  return {
    manual: manual.map((item, index) => ({ ...item, points: parts[index]?.points ?? null })),
    adjust: (whole ?? deduction) && toHundredths((whole?.points ?? 0) + (deduction?.points ?? 0)),
    marking: own.length > 0 ? marking : undefined,
    holds,
    warnings: own
      .filter((entry) => !isCurrent(entry))
      .map(({ marker }) => `the work has changed since ${marker} marked it`),
  };
}
