// marks.csv belongs to the instructor. The kit makes it and adds rows to it, and changes none.
import { existsSync } from "node:fs";
import type { Assignment } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { Concern, Raised } from "../concerns/concern.ts";
import { groupBy } from "../group-by.ts";
import {
  cellOf,
  columnOf,
  columnsOf,
  readSheet,
  refuseUnreadable,
  type Row,
  type Sheet,
} from "../sheets/sheet.ts";
import { appendRows, asText, BYTE_ORDER_MARK, toCsv } from "../sheets/write-csv.ts";
import type { ImportedClass } from "../store/store.ts";
import { isBlank, readRow, type TypedMarks } from "./marks-row.ts";
import type { Policy } from "./policy.ts";

const OPTIONAL_TITLES = ["adjust", "due", "group", "show_hidden", "section"];
/** A number or a date, which a column with a mistyped title would hold. */
const MAY_BE_A_MARK = /^'?[-−–+]?\s*\d|\b\d{4}\b.*:/;

/** A row, and the students that its id can stand for. */
interface OwnedRow {
  row: Row;
  owners: string[];
  typed: TypedMarks;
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
  const marks = marksIn(sheet, ownedRows(sheet, imported, policy));
  const idColumn = columnOf(sheet.header, "id");
  const nameColumn = columnOf(sheet.header, "name");
  const newRows = handIns
    .filter(({ id }) => !marks.has(id))
    .map(({ id, name }) =>
      sheet.header.map((_, column) => ({ [nameColumn]: name, [idColumn]: id })[column] ?? ""),
    );
  if (newRows.length > 0) appendRows(sheet, newRows);
}

/** By student id. */
export function readMarks(
  path: string,
  imported: ImportedClass,
  policy: Policy,
): { marks: Map<string, TypedMarks>; raised: Raised[] } {
  if (!existsSync(path)) return { marks: new Map(), raised: [] };
  const sheet = marksSheet(path, imported.assignment);
  const rows = ownedRows(sheet, imported, policy);
  return {
    marks: marksIn(sheet, rows),
    raised: [
      ...unreadColumns(sheet, rows, imported.assignment),
      ...mixedUpRows(sheet, rows, imported),
    ],
  };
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

function ownedRows(sheet: Sheet, imported: ImportedClass, policy: Policy): OwnedRow[] {
  const ownersOf = idReader(imported);
  const writtenIds = new Set(sheet.rows.map((row) => idIn(sheet, row)));
  return sheet.rows.map((row) => {
    const written = idIn(sheet, row);
    const possible = ownersOf(written);
    // Where 007 still has its zeros in another row, 7 is not that student, unless it can be nobody else.
    const likely = possible.filter((id) => id === written || !writtenIds.has(id));
    const typed = readRow(row, sheet, imported.assignment, policy);
    return { row, owners: likely.length > 0 ? likely : possible, typed };
  });
}

function marksIn(sheet: Sheet, rows: readonly OwnedRow[]): Map<string, TypedMarks> {
  const marks = new Map<string, TypedMarks>();
  for (const { owners, typed } of rows.filter((one) => isBlank(one.typed)))
    for (const id of owners) marks.set(id, typed);

  const typedOn = new Map<string, number>();
  for (const { row, owners, typed } of rows.filter((one) => !isBlank(one.typed))) {
    const reject = (cause: string): never => {
      throw new InputError(`${sheet.path}, line ${row.line}: ${cause}`);
    };
    const written = idIn(sheet, row);
    refuseUnreadable(sheet, row.line, [written]);
    if (owners.length === 0)
      reject(`no student in the download or the gradebook has the id "${written}"`);
    if (owners.length > 1)
      reject(
        `"${written}" could be ${owners.join(" or ")}. Keep the ids as text, with their leading zeros.`,
      );
    const [id] = owners;
    const earlier = typedOn.get(id);
    if (earlier !== undefined) reject(`"${written}" already has marks on line ${earlier}`);
    typedOn.set(id, row.line);
    marks.set(id, typed);
  }
  return marks;
}

function unreadColumns(
  { path, header }: Sheet,
  rows: readonly OwnedRow[],
  assignment: Assignment,
): Raised[] {
  const known = [...titlesFor(assignment), ...OPTIONAL_TITLES];
  const filled = [...header.keys()].filter((column) => rows.some(({ row }) => cellOf(row, column)));
  const repeated = known.find((title) =>
    columnsOf(header, title)
      .slice(1)
      .some((column) => filled.includes(column)),
  );
  if (repeated)
    throw new InputError(
      `${path}: two columns are called "${repeated}". Move their values into one.`,
    );

  const unread = filled.filter(
    (column) => columnOf(known, header[column]) < 0 && !header[column].startsWith("#"),
  );
  return unread.flatMap((column): Raised[] => {
    const title = header[column];
    const withNumbers = rows.filter(({ row }) => MAY_BE_A_MARK.test(cellOf(row, column)));
    return [
      { concern: { kind: "unread-column", title, known } },
      ...withNumbers
        .flatMap(({ owners }) => owners)
        .map((id): Raised => ({ id, concern: { kind: "unread-number", title } })),
    ];
  });
}

/** Sorting one column of a spreadsheet alone puts one student's id beside another's name. */
function mixedUpRows(
  sheet: Sheet,
  rows: readonly OwnedRow[],
  { handIns }: ImportedClass,
): Raised[] {
  const names = handIns.flatMap(({ id, name, group = name }) =>
    [...new Set([name, group])].map((known) => ({ id, known })),
  );
  const byName = groupBy(names, ({ known }) => known);
  return rows.flatMap(({ row, owners, typed }) => {
    const name = cellOf(row, columnOf(sheet.header, "name"));
    const named = (byName.get(name) ?? []).map(({ id }) => id);
    if (isBlank(typed) || named.length === 0 || named.includes(owners[0])) return [];
    const concern: Concern = { kind: "row-names-another", line: row.line, id: owners[0], name };
    return [owners[0], ...named].map((id) => ({ id, concern }));
  });
}

function idIn({ header }: Sheet, row: Row): string {
  return cellOf(row, columnOf(header, "id"));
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
