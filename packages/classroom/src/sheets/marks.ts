// marks.csv belongs to the instructor. The kit makes it and adds rows to it, and changes none.
import { existsSync } from "node:fs";
import { encodeText, writeFileAtomically } from "@bingo-kit/files";
import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import type { Person } from "../results.ts";
import { maxTotalOf, type TypedMarks } from "../totals.ts";
import { cellOf, columnOf, parseNumber, readSheet, type Row, type Sheet } from "./sheet.ts";
import { asText, BYTE_ORDER_MARK, toCsv } from "./write-csv.ts";

/** Reads the marks by student id, and sees to it that every student has a row. */
export function openMarks(
  path: string,
  assignment: Assignment,
  people: readonly Person[],
): Map<string, TypedMarks> {
  const manual = assignment.manual.map(({ id }) => id);
  const titles = ["id", "name", ...manual, "late_penalty", "override", "comment"];
  if (!existsSync(path)) {
    writeFileAtomically(path, BYTE_ORDER_MARK + toCsv([titles, ...blankRows(titles, people)]));
    return new Map();
  }

  const sheet = readSheet(path, (cells) => columnOf(cells, "id") >= 0 && cells.length > 1);
  const lacking = titles.find(
    (title) => title !== "name" && columnOf(sheet?.header ?? [], title) < 0,
  );
  if (!sheet || lacking) {
    throw new InputError(
      `${path}: the header has no column "${lacking ?? "id"}". It needs: ${titles.join(", ")}`,
    );
  }

  const marks = readRows(sheet, assignment, people);
  const newcomers = people.filter(({ id }) => !marks.has(id));
  if (newcomers.length > 0) {
    const rows = toCsv(blankRows(sheet.header, newcomers), sheet.delimiter);
    const text = sheet.text + (/[\r\n]$/.test(sheet.text) ? "" : "\r\n") + rows;
    // Windows-1252 cannot hold every name.
    const isNarrow = sheet.encoding === "windows-1252" && /[^ -~\s]/.test(rows);
    writeFileAtomically(path, isNarrow ? BYTE_ORDER_MARK + text : encodeText(text, sheet.encoding));
  }
  return marks;
}

function blankRows(header: string[], people: readonly Person[]): string[][] {
  const [idColumn, nameColumn] = [columnOf(header, "id"), columnOf(header, "name")];
  return people.map(({ id, name }) =>
    header.map((_, column) => ({ [nameColumn]: name, [idColumn]: id })[column] ?? ""),
  );
}

function readRows(
  sheet: Sheet,
  assignment: Assignment,
  people: readonly Person[],
): Map<string, TypedMarks> {
  const idOf = idsAsSaved(people);
  const marks = new Map<string, TypedMarks>();
  const typedOn = new Map<string, number>();

  for (const row of sheet.rows) {
    const reject = (cause: string): never => {
      throw new InputError(`${sheet.path}, line ${row.line}: ${cause}`);
    };
    const written = cellOf(row, columnOf(sheet.header, "id"));
    const id = idOf.get(written);
    const own = readRow(row, sheet, assignment, reject);
    const isBlank = [...own.manual, own.latePenalty, own.override, own.comment].every(
      (value) => value === undefined,
    );
    if (id === undefined) {
      if (!isBlank) reject(`no student in the download or the gradebook has the id "${written}"`);
    } else if (isBlank) {
      marks.set(id, marks.get(id) ?? own);
    } else {
      const earlier = typedOn.get(id);
      if (earlier !== undefined) reject(`"${written}" already has marks on line ${earlier}`);
      typedOn.set(id, row.line);
      marks.set(id, own);
    }
  }
  return marks;
}

/** A spreadsheet drops an id's leading zeros, and may or may not keep our apostrophe. */
function idsAsSaved(people: readonly Person[]): Map<string, string> {
  const spellings = [
    (id: string) => id.replace(/^0+(?=\d+$)/, ""),
    (id: string) => asText(id).trim(),
    (id: string) => id.trim(),
  ];
  return new Map(spellings.flatMap((spell) => people.map(({ id }) => [spell(id), id] as const)));
}

function readRow(
  row: Row,
  { header }: Sheet,
  assignment: Assignment,
  reject: (cause: string) => never,
): TypedMarks {
  if (row.cells.slice(header.length).some(Boolean)) {
    reject("there are more cells than columns. Put quotes around a cell that holds a comma.");
  }
  const text = (title: string): string => cellOf(row, columnOf(header, title));
  const number = (title: string, most: number, digits = text(title)): number | undefined => {
    if (text(title) === "") return undefined;
    const value = parseNumber(digits);
    if (value !== undefined && value <= most) return value;
    return reject(`${title} must be a number from 0 to ${most}, but it is "${text(title)}"`);
  };

  const maxTotal = maxTotalOf(assignment);
  const isPercent = text("late_penalty").endsWith("%");
  const penalty = text("late_penalty").replace(/\s*%$/, "");
  return {
    manual: assignment.manual.map(({ id, maxPoints }) => number(id, maxPoints)),
    latePenalty: number("late_penalty", isPercent ? 100 : maxTotal, penalty),
    isPercent,
    override: number("override", maxTotal),
    comment: text("comment") || undefined,
  };
}
