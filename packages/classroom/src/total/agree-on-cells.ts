// The cells that only marks.csv has. An extension counts for a whole group, and the rest for one member.
import type { Manifest } from "@bingo-kit/assignment";
import type { Concern } from "../concerns/concern.ts";
import { hashOf } from "../store/store.ts";
import type { TypedMarks } from "../typed-files/marks-row.ts";
import { withoutRepeats } from "./without-repeats.ts";

export interface AgreedCells extends Pick<
  TypedMarks,
  "latePenalty" | "override" | "comment" | "extension" | "showsHidden"
> {
  /** A hash of the marks in marks.csv, by which the history knows what work they were typed for. */
  typedKey?: string;
  concerns: Concern[];
}

/** A student has a second row of their own if their upload had to be placed by hand. */
export function agreeOnCells(
  ownRows: readonly TypedMarks[],
  teamRows: readonly TypedMarks[],
  { manual }: Manifest,
): AgreedCells {
  const extensions = valuesIn(teamRows, "extension");
  const penalties = valuesIn(ownRows, "latePenalty");
  const overrides = valuesIn(ownRows, "override");
  const comment = valuesIn(ownRows, "comment").at(0);
  const columns: Record<string, unknown[]> = {
    due: extensions.map(({ readings }) => readings),
    late_penalty: penalties,
    override: overrides,
  };
  const differing = Object.keys(columns).filter(
    (title) => withoutRepeats(columns[title]).length > 1,
  );

  const latePenalty = penalties.at(0);
  const marks = [
    overrides.at(0),
    valuesIn(teamRows, "adjust").at(0),
    latePenalty && { amount: latePenalty.amount, isPercent: latePenalty.isPercent },
    comment,
    ...manual.map((_, part) => teamRows.flatMap((row) => row.manual[part] ?? []).at(0)),
  ];
  return {
    extension: extensions.at(0),
    latePenalty,
    override: overrides.at(0),
    comment,
    showsHidden: valuesIn(ownRows, "showsHidden").at(0),
    typedKey: marks.some((mark) => mark !== undefined) ? hashOf(JSON.stringify(marks)) : undefined,
    concerns: differing.map((column) => ({ kind: "rows-differ", column })),
  };
}

function valuesIn<Key extends keyof TypedMarks>(
  rows: readonly TypedMarks[],
  key: Key,
): NonNullable<TypedMarks[Key]>[] {
  return rows.map((row) => row[key]).filter((value) => value !== undefined);
}
