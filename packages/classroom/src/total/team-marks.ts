import type { Work } from "../grade/works.ts";
import type { TypedMarks } from "../rules/marks.ts";
import type { Rules } from "../rules/rules.ts";

/** What is typed about a group's work counts for all of it. A penalty or an override is personal. */
export function marksOf(
  { id, team, aliases }: Work,
  { marks }: Rules,
): TypedMarks & { conflicts: string[] } {
  const valuesOf = <Value>(
    ids: string[],
    read: (row: TypedMarks) => Value | undefined,
  ): Value[] => [
    ...new Set(ids.flatMap((member) => marks.get(member) ?? []).flatMap((row) => read(row) ?? [])),
  ];
  const conflicts: string[] = [];
  const shared = (
    what: string,
    read: (row: TypedMarks) => number | undefined,
  ): number | undefined => {
    const values = valuesOf(team, read);
    if (values.length > 1)
      conflicts.push(`in marks.csv, the rows of their group differ in ${what}`);
    return values.at(0);
  };
  return {
    manual: (valuesOf(team, (row) => row).at(0)?.manual ?? []).map((_, index) =>
      shared("a mark", ({ manual }) => manual[index]),
    ),
    adjust: shared("adjust", ({ adjust }) => adjust),
    due: shared("due", ({ due }) => due),
    comment: valuesOf(team, ({ comment }) => comment).at(0),
    latePenalty: valuesOf([id, ...aliases], ({ latePenalty }) => latePenalty).at(0),
    override: valuesOf([id, ...aliases], ({ override }) => override).at(0),
    conflicts,
  };
}
