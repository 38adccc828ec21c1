// The one place where what people have said of a student's work is brought together: the markers'
// files, marks.csv and fixes/, for everyone who shares that work. Where they differ, the total waits.
import { sumOf, type Manifest, type Report } from "@bingo-kit/judge";
import { dequal } from "dequal";
import { toHundredths, type Marking } from "../results.ts";
import { STAMP, type Fix } from "../rules/fixes.ts";
import type { Deduction } from "../rules/marker-files.ts";
import type { TypedMarks } from "../rules/marks.ts";
import type { RubricItem } from "../rules/rubric.ts";
import type { Rules, SignedEntry } from "../rules/rules.ts";
import { hashOf } from "../store/store.ts";

/** One piece of work, and the ids of all who share it, the student's own first. */
interface Shared {
  hash: string;
  team: string[];
  /** Those of the team that are no person, but an upload whose owner had to be typed. */
  aliases: string[];
}

interface Opinion {
  by: string;
  points: number | undefined;
  items?: RubricItem[];
  reason?: string;
}

export interface Agreed extends Pick<
  TypedMarks,
  "latePenalty" | "override" | "comment" | "due" | "showsHidden"
> {
  manual: Report["manual"];
  adjust?: number;
  marking?: Marking;
  /** The one that is graded, if there is one, and all that nobody has taken back. */
  fix?: Fix;
  fixes: Fix[];
  /** What goes with that fix, as a part of `adjust`. */
  deduction?: Deduction & { by: string };
  /** What a marker withdraws in replacing them. */
  fixKeys: string[];
  /** A hash of what marks.csv says, by which the history knows what work it was typed for. */
  typedKey?: string;
  /** The markers whose marks were made for other work. */
  outdated: string[];
  /** Whether someone has kept all marks for the present work. */
  isKept: boolean;
  /** Why the total must wait for a person. */
  holds: string[];
}

export function reconcile(work: Shared, { manual }: Manifest, rules: Rules): Agreed {
  const holds: string[] = [];
  const entries = work.team.flatMap((id) => rules.entries.get(id) ?? []);
  const rows = work.team.flatMap((id) => rules.marks.get(id) ?? []);
  const own = [work.team[0], ...work.aliases].flatMap((id) => rules.marks.get(id) ?? []);
  const typed = (read: (row: TypedMarks) => number | undefined): Opinion[] =>
    rows.map((row) => ({ by: "marks.csv", points: read(row) }));
  const ticked = (part: string | undefined, toPoints: (sum: number) => number): Opinion[] =>
    entries.map(({ marker: by, items: ids }) => {
      const items = rules.rubric.filter((item) => item.for === part && ids.includes(item.id));
      return {
        by,
        items,
        points: items.length > 0 ? toHundredths(toPoints(sumOf(items, "points"))) : undefined,
      };
    });

  for (const { marker, items } of entries)
    for (const id of items.filter((one) => !rules.rubric.some((item) => item.id === one)))
      holds.push(`${marker} gave "${id}", which rubric.yaml no longer has`);
  const parts = manual.map(({ id, maxPoints }, at) =>
    settle(id, holds, [
      ...ticked(id, (sum) => Math.min(Math.max(maxPoints + sum, 0), maxPoints)),
      ...typed((row) => row.manual[at]),
    ]),
  );
  const whole = settle(
    "the whole hand-in",
    holds,
    ticked(undefined, (sum) => sum),
  );
  const { deductions, ...fixing } = settleFix(work, entries, rules, holds);
  // Both are for "take off 5", so one deduction that is in both places counts once.
  const deduction = settle("adjust", holds, [...deductions, ...typed(({ adjust }) => adjust)]);
  const dues = [...new Set(rows.flatMap(({ due }) => due ?? []))];
  if (dues.length > 1) holds.push("in marks.csv, the rows of their group differ in due");

  const isKept = entries.some(({ kept }) => kept === work.hash);
  const marked = entries.filter(({ items, comments }) => items.length + comments.length > 0);
  const current = marked.filter((entry) => isKept || entry.work === work.hash);
  const fixers = fixing.fix?.inFolder ? deductions.map(({ by }) => by) : (fixing.fix?.by ?? []);
  const markers = entries.filter(
    (entry) => marked.includes(entry) || [fixers].flat().includes(entry.marker),
  );
  const marking: Marking = {
    markers: [...new Set(markers.map(({ marker }) => marker))],
    items: [...parts, whole].flatMap((opinion) => opinion?.items ?? []),
    // On other work, a comment would point at the wrong line.
    comments: withoutRepeats(current.flatMap(({ comments }) => comments)),
    reason: deduction?.reason,
  };

  const [override, latePenalty] = [firstOf(own, "override"), firstOf(own, "latePenalty")];
  const comment = firstOf(rows, "comment");
  const byHand = manual.map(
    (_, at) => rows.find((row) => row.manual[at] !== undefined)?.manual[at],
  );
  const penalty = latePenalty && { amount: latePenalty.amount, isPercent: latePenalty.isPercent };
  const all = [override, firstOf(rows, "adjust"), penalty, comment, ...byHand];
  return {
    ...{ ...fixing, override, latePenalty, comment, isKept, holds },
    due: dues.at(0),
    deduction:
      deduction?.reason === undefined
        ? undefined
        : { by: deduction.by, points: -(deduction.points ?? 0), reason: deduction.reason },
    showsHidden: firstOf(own, "showsHidden"),
    manual: manual.map(({ id, maxPoints }, at) => ({
      id,
      points: parts[at]?.points ?? null,
      maxPoints,
    })),
    adjust: (whole ?? deduction) && toHundredths((whole?.points ?? 0) + (deduction?.points ?? 0)),
    marking: markers.length > 0 ? marking : undefined,
    typedKey: all.some((mark) => mark !== undefined) ? hashOf(JSON.stringify(all)) : undefined,
    outdated: marked.filter((entry) => !current.includes(entry)).map(({ marker }) => marker),
  };
}

/** The opinion that all who gave one share. If they differ, this adds to `holds`. */
function settle(what: string, holds: string[], all: Opinion[]): Opinion | undefined {
  const given = all.filter(({ points }) => points !== undefined);
  // Two items for the whole hand-in are two deductions, even if they are of one size.
  const wholeItems = ({ items = [] }: Opinion): RubricItem[] => items.filter((item) => !item.for);
  if (withoutRepeats(given.map((one) => [one.points, wholeItems(one)])).length <= 1)
    return given.at(0);
  const sayings = given.map((one) => {
    const reasons = wholeItems(one).map(({ comment }) => ` for "${comment}"`);
    return `${one.by} gives ${one.points ?? 0}${reasons.join(" and")}`;
  });
  holds.push(
    `the marks for ${what} disagree: ${sayings.join(", ")}. One must take theirs back or give the same, or you can type an override`,
  );
  return undefined;
}

function settleFix(
  { hash, team }: Shared,
  entries: SignedEntry[],
  rules: Rules,
  holds: string[],
): Pick<Agreed, "fix" | "fixes" | "fixKeys"> & { deductions: Opinion[] } {
  const withdrawn = entries.flatMap((entry) => entry.withdrawn ?? []);
  const isLive = ({ key }: { key: string }): boolean => !withdrawn.includes(key);
  const fixes: Fix[] = [
    ...entries.flatMap(({ marker: by, fix, deduction }) => (fix ? { ...fix, by, deduction } : [])),
    ...team.flatMap((id) => rules.fixes.get(id) ?? []),
  ].filter(isLive);
  const forFolder = entries
    .flatMap(({ marker: by, fix, deduction }) =>
      deduction && !fix ? { key: `deduction of ${by}`, by, deduction } : [],
    )
    .filter(isLive);

  const problems = fixes.flatMap(({ by, work, inFolder }) => {
    if (inFolder?.strays.length)
      return `${by} also holds ${inFolder.strays.join(", ")}, so the total waits. Keep one of each file`;
    if (work === undefined)
      return `has handed in more than once, so the total waits. If ${by} is for the present work, write ${hash} in ${by}/${STAMP}`;
    return work === hash
      ? []
      : "the work has changed since it was fixed, so the total waits. Edit or remove the fix";
  });
  if (withoutRepeats(fixes.map(({ files }) => files)).length > 1)
    problems.push(
      `${fixes.map(({ by }) => by).join(" and ")} have different fixes. Save one of them again at the desk`,
    );
  holds.push(...new Set(problems));

  const counted =
    problems.length > 0
      ? []
      : [...fixes, ...(fixes.some(({ inFolder }) => inFolder) ? forFolder : [])];
  return {
    fix: problems.length > 0 ? undefined : fixes.at(0),
    fixes,
    fixKeys: [...fixes, ...forFolder].map(({ key }) => key),
    deductions: counted.flatMap(({ by, deduction }) =>
      deduction ? { by, points: 0 - deduction.points, reason: deduction.reason } : [],
    ),
  };
}

function firstOf<Key extends keyof TypedMarks>(
  rows: TypedMarks[],
  key: Key,
): TypedMarks[Key] | undefined {
  return rows.find((row) => row[key] !== undefined)?.[key];
}

function withoutRepeats<Item>(items: Item[]): Item[] {
  return items.filter((item, at) => items.findIndex((other) => dequal(other, item)) === at);
}
