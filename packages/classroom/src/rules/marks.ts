// marks.csv belongs to the instructor. The kit makes it and adds rows to it, and changes none.
import { existsSync } from "node:fs";
import { encodeText, writeFileAtomically } from "@bingo-kit/files";
import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { groupBy } from "../group-by.ts";
import { maxTotalOf, type Person } from "../results.ts";
import {
  cellOf,
  columnOf,
  columnsOf,
  parseNumber,
  readSheet,
  type Row,
  type Sheet,
} from "../sheets/sheet.ts";
import { asText, BYTE_ORDER_MARK, toCsv } from "../sheets/write-csv.ts";
import type { ImportedClass } from "../store/store.ts";
import { parsePenalty, yesOrNo, type Penalty, type Policy } from "./policy.ts";
import { readDue } from "./times.ts";

const OPTIONAL_TITLES = ["adjust", "due", "group", "show_hidden"];
const NO_GROUP = /^('?[-–—]+|n\/?a|#n\/a|none|no group)?$/i;
const WORKBOOK_ENDINGS = [".xlsx", ".xls", ".ods", ".numbers"];

/** What the instructor typed for one student. */
export interface TypedMarks {
  /** In the order of the assignment's manual items. */
  manual: (number | undefined)[];
  latePenalty?: Penalty;
  override?: number;
  comment?: string;
  adjust?: number;
  /** An extension, in seconds since 1970. */
  due?: number;
  group?: string;
  showsHidden?: true;
}

function titlesFor({ manual }: Assignment): string[] {
  return ["id", "name", ...manual.map(({ id }) => id), "late_penalty", "override", "comment"];
}

/** Sees to it that the file is there, and that every student has a row. */
export function startMarks(path: string, imported: ImportedClass, policy: Policy): void {
  const { assignment, handIns } = imported;
  if (!existsSync(path))
    writeFileAtomically(path, BYTE_ORDER_MARK + toCsv([titlesFor(assignment)]));
  const sheet = marksSheet(path, assignment);
  const marks = readRows(sheet, imported, policy);
  addRows(
    sheet,
    handIns.filter(({ id }) => !marks.has(id)),
  );
}

/** By student id. */
export function readMarks(
  path: string,
  imported: ImportedClass,
  policy: Policy,
): { marks: Map<string, TypedMarks>; warnings: string[] } {
  if (!existsSync(path)) return { marks: new Map(), warnings: [] };
  const sheet = marksSheet(path, imported.assignment);
  const workbooks = WORKBOOK_ENDINGS.map((ending) => path.replace(/\.csv$/, ending));
  const warnings = [
    ...unreadColumns(sheet, [...titlesFor(imported.assignment), ...OPTIONAL_TITLES]),
    ...workbooks
      .filter((workbook) => workbook !== path && existsSync(workbook))
      .map((workbook) => `${workbook} is not read. If your marks are in it, save it as marks.csv.`),
  ];
  return { marks: readRows(sheet, imported, policy), warnings };
}

function marksSheet(path: string, assignment: Assignment): Sheet {
  const titles = titlesFor(assignment);
  const sheet = readSheet(path, (cells) => columnOf(cells, "id") >= 0 && cells.length > 1);
  const lacking = titles.find(
    (title) => title !== "name" && columnOf(sheet?.header ?? [], title) < 0,
  );
  if (sheet && !lacking) return sheet;
  throw new InputError(
    `${path}: the header has no column "${lacking ?? "id"}". It needs: ${titles.join(", ")}`,
  );
}

function unreadColumns({ path, header, rows }: Sheet, titles: string[]): string[] {
  const filled = [...header.keys()].filter((column) => rows.some((row) => cellOf(row, column)));
  const repeated = titles.find((title) =>
    columnsOf(header, title)
      .slice(1)
      .some((column) => filled.includes(column)),
  );
  if (repeated)
    throw new InputError(
      `${path}: two columns are called "${repeated}". Move their values into one.`,
    );
  return filled
    .filter((column) => columnOf(titles, header[column]) < 0)
    .map(
      (column) =>
        `${path}: column ${column + 1}, "${header[column]}", is not read. These are: ${titles.join(", ")}`,
    );
}

function addRows(sheet: Sheet, newcomers: readonly Person[]): void {
  if (newcomers.length === 0) return;
  const rows = toCsv(blankRows(sheet.header, newcomers), { delimiter: sheet.delimiter });
  const text = sheet.text + (/[\r\n]$/.test(sheet.text) ? "" : "\r\n") + rows;
  // Windows-1252 cannot hold every name.
  const isNarrow = sheet.encoding === "windows-1252" && /[^ -~\s]/.test(rows);
  writeFileAtomically(
    sheet.path,
    isNarrow ? BYTE_ORDER_MARK + text : encodeText(text, sheet.encoding),
  );
}

function blankRows(header: string[], people: readonly Person[]): string[][] {
  const [idColumn, nameColumn] = [columnOf(header, "id"), columnOf(header, "name")];
  return people.map(({ id, name }) =>
    header.map((_, column) => ({ [nameColumn]: name, [idColumn]: id })[column] ?? ""),
  );
}

function readRows(sheet: Sheet, imported: ImportedClass, policy: Policy): Map<string, TypedMarks> {
  const ownersOf = idReader(imported);
  const marks = new Map<string, TypedMarks>();
  const byName = groupBy(
    imported.handIns.flatMap(({ id, name, group }) =>
      [name, group].map((known) => ({ id, known })),
    ),
    ({ known }) => known,
  );
  const typedOn = new Map<string, number>();
  const writtenIds = sheet.rows.map((row) => cellOf(row, columnOf(sheet.header, "id")));

  for (const [index, row] of sheet.rows.entries()) {
    const reject = (cause: string): never => {
      throw new InputError(`${sheet.path}, line ${row.line}: ${cause}`);
    };
    const written = writtenIds[index];
    // Where 007 still has its zeros, 7 cannot be that student.
    const owners = ownersOf(written).filter((id) => id === written || !writtenIds.includes(id));
    const own = readRow(row, sheet, imported.assignment, policy, reject);
    if (
      Object.values(own)
        .flat()
        .every((value) => value === undefined)
    ) {
      for (const id of owners) marks.set(id, marks.get(id) ?? own);
      continue;
    }
    const [id = ownersOf(written).at(0)] = owners as (string | undefined)[];
    if (id === undefined)
      return reject(`no student in the download or the gradebook has the id "${written}"`);
    if (owners.length > 1)
      reject(
        `"${written}" could be ${owners.join(" or ")}. Keep the ids as text, with their leading zeros.`,
      );
    const name = cellOf(row, columnOf(sheet.header, "name"));
    const named = byName.get(name);
    if (named && !named.some((one) => one.id === id))
      reject(
        `the id "${written}" is not that of "${name}", so it is not clear whose marks these are`,
      );
    const earlier = typedOn.get(id);
    if (earlier !== undefined) reject(`"${written}" already has marks on line ${earlier}`);
    typedOn.set(id, row.line);
    marks.set(id, own);
  }
  return marks;
}

/** A spreadsheet drops an id's leading zeros, and may or may not keep our apostrophe. */
function idReader({ handIns, gradebook }: ImportedClass): (written: string) => string[] {
  const spellings = handIns.flatMap(({ id }) =>
    [...new Set([id.trim(), asText(id).trim(), id.replace(/^0+(?=\d+$)/, "")])].map((text) => ({
      text,
      id,
    })),
  );
  const bySpelling = groupBy(spellings, ({ text }) => text);
  // A row may have been made under the gradebook's id, before there was any work.
  const idByRow = new Map(handIns.map(({ id, enrolled }) => [enrolled?.row, id]));
  const byRoster = new Map(
    gradebook?.roster.map(({ ids, row }) => [ids[0], [idByRow.get(row) ?? ids[0]]]),
  );
  const inAnyCase = groupBy(handIns, ({ id }) => id.toLowerCase());
  return (written) =>
    bySpelling.get(written)?.map(({ id }) => id) ??
    byRoster.get(written) ??
    inAnyCase.get(written.toLowerCase())?.map(({ id }) => id) ??
    [];
}

function readRow(
  row: Row,
  { header }: Sheet,
  assignment: Assignment,
  policy: Policy,
  reject: (cause: string) => never,
): TypedMarks {
  const surplus = row.cells.slice(header.length);
  // Without quotes, 7,5 is two cells, and pushes only an empty one off the end.
  const maySplitNumber = /(^|,)-?\d+,\d+%?,/.test(
    row.cells.slice(columnOf(header, "name") < 0 ? 1 : 2).join(),
  );
  if (surplus.some(Boolean) || (surplus.length > 0 && maySplitNumber)) {
    reject("there are more cells than columns. Put quotes around a cell that holds a comma.");
  }
  const text = (title: string): string => cellOf(row, columnOf(header, title));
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
  return {
    manual: assignment.manual.map(({ id, maxPoints }) => number(id, 0, maxPoints)),
    latePenalty,
    override: number("override", 0, maxTotal),
    comment: text("comment") || undefined,
    adjust: number("adjust", -maxTotal, maxTotal),
    due: text("due") ? readDue(text("due"), policy, reject) : undefined,
    group: NO_GROUP.test(text("group")) ? undefined : text("group"),
    showsHidden: showsHidden || undefined,
  };
}
