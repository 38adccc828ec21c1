// marks.csv belongs to the instructor. The kit makes it and adds rows to it, and changes none.
import { existsSync } from "node:fs";
import type { Assignment } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { Concern, Raised } from "../concerns/concern.ts";
import { cellOf, columnOf, columnsOf, readSheet, type Row, type Sheet } from "../sheets/sheet.ts";
import { appendRows, BYTE_ORDER_MARK, toCsv } from "../sheets/write-csv.ts";
import type { ImportedClass } from "../store/store.ts";
import { isBlank, readRow, type TypedMarks } from "./marks-row.ts";
import type { Policy } from "./policy.ts";
import { idIn, othersNamedIn, ownerOf, ownersByRow } from "./row-owners.ts";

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
  return Array.from(ownersByRow(sheet, imported), ([row, owners]) => ({
    row,
    owners,
    typed: readRow(row, sheet, imported.assignment, policy),
  }));
}

function marksIn(sheet: Sheet, rows: readonly OwnedRow[]): Map<string, TypedMarks> {
  const marks = new Map<string, TypedMarks>();
  for (const { owners, typed } of rows.filter((one) => isBlank(one.typed)))
    for (const id of owners) marks.set(id, typed);

  const typedOn = new Map<string, number>();
  for (const { row, owners, typed } of rows.filter((one) => !isBlank(one.typed))) {
    const id = ownerOf(sheet, row, owners);
    const earlier = typedOn.get(id);
    if (earlier !== undefined)
      throw new InputError(
        `${sheet.path}, line ${row.line}: "${idIn(sheet, row)}" already has marks on line ${earlier}`,
      );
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

function mixedUpRows(sheet: Sheet, rows: readonly OwnedRow[], imported: ImportedClass): Raised[] {
  return rows.flatMap(({ row, owners, typed }) => {
    const name = cellOf(row, columnOf(sheet.header, "name"));
    const named = isBlank(typed) ? [] : othersNamedIn(name, owners[0], imported);
    if (named.length === 0) return [];
    const concern: Concern = { kind: "row-names-another", line: row.line, id: owners[0], name };
    return [owners[0], ...named].map((id) => ({ id, concern }));
  });
}
