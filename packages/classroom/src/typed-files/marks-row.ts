// The cells of one row of marks.csv.
import type { Assignment } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { maxTotalOf } from "../results.ts";
import {
  cellOf,
  columnOf,
  parseNumber,
  refuseUnreadable,
  type Row,
  type Sheet,
} from "../sheets/sheet.ts";
import { parsePenalty, yesOrNo, type Penalty, type Policy } from "./policy.ts";
import { readDue, type DueTime } from "./times.ts";

const NO_GROUP = /^('?[-–—]+|n\/?a|#n\/a|none|no group)?$/i;

export interface Extension {
  typed: string;
  readings: DueTime[];
}

/** What the instructor typed for one student. */
export interface TypedMarks {
  /** In the order of the assignment's manual items. */
  manual: (number | undefined)[];
  latePenalty?: Penalty;
  override?: number;
  comment?: string;
  adjust?: number;
  extension?: Extension;
  group?: string;
  section?: string;
  showsHidden?: true;
}

export function isBlank({ manual, ...others }: TypedMarks): boolean {
  return [...manual, ...Object.values<unknown>(others)].every((value) => value === undefined);
}

export function readRow(
  row: Row,
  sheet: Sheet,
  assignment: Assignment,
  policy: Policy,
): TypedMarks {
  const { path, header } = sheet;
  const reject = (cause: string): never => {
    throw new InputError(`${path}, line ${row.line}: ${cause}`);
  };
  const surplus = row.cells.slice(header.length);
  // Without quotes, 7,5 is two cells, and pushes only an empty one off the end.
  const maySplitNumber = /(^|,)-?\d+,\d+%?,/.test(
    row.cells.slice(columnOf(header, "name") < 0 ? 1 : 2).join(),
  );
  if (surplus.some(Boolean) || (surplus.length > 0 && maySplitNumber)) {
    reject("there are more cells than columns. Put quotes around a cell that holds a comma.");
  }
  const text = (title: string): string => {
    const cell = cellOf(row, columnOf(header, title));
    refuseUnreadable(sheet, row.line, [cell]);
    return cell;
  };
  const refuse = (title: string, rule: string): never =>
    reject(`${title} must be ${rule}, but it is "${text(title)}"`);
  const number = (title: string, least: number, most: number): number | undefined => {
    if (text(title) === "") return undefined;
    const [, minus, digits] = /^'?([-−–]?)\s*(.*)$/s.exec(text(title)) ?? [];
    const value = (parseNumber(digits) ?? NaN) * (minus ? -1 : 1);
    return value >= least && value <= most
      ? value
      : refuse(title, `a number from ${least} to ${most}`);
  };

  const maxTotal = maxTotalOf(assignment);
  if (/^'?[-−+]/.test(text("override")))
    reject(
      `override is the final total, but it is "${text("override")}". To add or take off points, use a column called adjust.`,
    );
  const latePenalty = parsePenalty(text("late_penalty"));
  if (text("late_penalty") && (!latePenalty || latePenalty.amount > maxTotal))
    refuse("late_penalty", `a number from 0 to ${maxTotal}, or a share such as 10%`);
  const showsHidden =
    yesOrNo.safeParse(text("show_hidden") || "no").data ?? refuse("show_hidden", "yes or no");
  const due = text("due");
  return {
    manual: assignment.manual.map(({ id, maxPoints }) => number(id, 0, maxPoints)),
    latePenalty,
    override: number("override", 0, maxTotal),
    comment: text("comment") || undefined,
    adjust: number("adjust", -maxTotal, maxTotal),
    extension: due ? { typed: due, readings: readDue(due, policy.timeZone, reject) } : undefined,
    group: NO_GROUP.test(text("group")) ? undefined : text("group"),
    section: text("section") || undefined,
    showsHidden: showsHidden || undefined,
  };
}
