import { chooseColumn } from "../sheets/choose-column.ts";
import { cellOf, columnOf, readSheet, type Row } from "../sheets/sheet.ts";
import type { Enrolled, Gradebook, NameReader, Platform, Upload } from "./platform.ts";

const ANONYMOUS = /^((?:LATE_)?(anon)_([a-z\d]+)_(\d+)_)(.+)$/is;
/** `<name>[_LATE]_<userId>_<attachmentId>_<file>`, at the first place that fits. */
const NAMED = /^((.*?)(?:_LATE)?_(\d+)_(\d+)_)(.+)$/is;
const NAME_ENDS_IN_DIGITS = /^((.*?_\d+)_(\d+)_(\d+)_)(.+)$/s;
const TEXT_OR_LINK = /^(LATE_)?(.+?)(_LATE)?_(\d+)_((?:text|link)\.html)$/s;
/** Canvas gives feedback the name of the student's upload, and only these can then be opened. */
const CARRIES_FEEDBACK = /\.(zip|html|ts|js|txt|md)$/i;
const COLUMN_ID = /\s*\(\d+\)$/;

export const canvas: Platform = {
  name: "Canvas",
  readerFor,
  makesNoFolders: true,
  readGradebook,
  knowsWhoIsLate: () => true,
  withoutTimes: "Canvas gives no time of handing in, only its LATE flag",
  hasLatePolicy: true,
  importStep: "in Grades, choose Import",
  feedbackStep: "on the assignment's page, choose Re-Upload Submissions",
};

/** Nothing in the student's part of a name is believed: only its first two numbers can be the id. */
function readerFor(names: readonly string[], roster: readonly Enrolled[]): NameReader {
  const enrolled = new Map(roster.map(({ ids, name }) => [ids[0], name]));
  const certain = names.flatMap((name) => {
    const readings = readingsOf(name);
    return readings.length === 1 ? readings : [];
  });
  const [typical] = certain as (Upload | undefined)[];

  function isSecondRight(first: Upload, second: Upload): boolean {
    if (enrolled.has(first.id))
      return enrolled.get(second.id)?.split(/\D+/).includes(first.id) ?? false;
    if (certain.some(({ id }) => id === second.id)) return false;
    if (!typical) return enrolled.has(second.id);
    const gap = (id: string, other: string | number = 0): number =>
      Math.abs(Math.log1p(Number(id)) - Math.log1p(Number(other)));
    const asId = gap(second.id, typical.id);
    return asId < gap(first.id, typical.id) && asId < gap(second.id, typical.fileNumber);
  }

  return (name) => {
    const anonymous = read(ANONYMOUS, name);
    if (anonymous) return { ...anonymous, isAnonymous: true };
    const [first = readTextOrLink(name), second] = readingsOf(name) as (Upload | undefined)[];
    return first && second && isSecondRight(first, second) ? second : first;
  };
}

/** A person's name can end in digits and a file's can begin with them, so there may be two. */
function readingsOf(text: string): Upload[] {
  const [first, second] = [read(NAMED, text), read(NAME_ENDS_IN_DIGITS, text)];
  if (!first) return [];
  return second?.name === `${first.name}_${first.id}` ? [first, second] : [first];
}

function read(pattern: RegExp, text: string): Upload | undefined {
  const match = pattern.exec(text);
  if (!match) return undefined;
  const [, prefix, name, id, attachment, file] = match;
  const ending = CARRIES_FEEDBACK.exec(file)?.[0].toLowerCase();
  return {
    id,
    name,
    file,
    late: prefix.length > `${name}_${id}_${attachment}_`.length,
    fileNumber: Number(attachment),
    feedbackName: ending && `${prefix}feedback${ending}`,
  };
}

function readTextOrLink(text: string): Upload | undefined {
  const match = TEXT_OR_LINK.exec(text);
  if (!match) return undefined;
  const [, lateBefore, name, lateAfter, id, file] = match;
  return { id, name, file, late: Boolean(lateBefore || lateAfter) };
}

function readGradebook(path: string, title: string | undefined): Gradebook | undefined {
  const sheet = readSheet(path, (cells) =>
    ["ID", "Section"].every((one) => columnOf(cells, one) >= 0),
  );
  if (!sheet) return undefined;
  const { header, rows } = sheet;
  const cell = (row: Row, name: string): string => cellOf(row, columnOf(header, name));
  const maxima = rows.find(({ cells }) => columnOf(cells, "Points Possible") >= 0);
  const maximumOf = (column: number): string => (maxima ? cellOf(maxima, column) : "");
  const assignments = [...header.keys()].filter(
    (column) => COLUMN_ID.test(header[column]) && !/read only/i.test(maximumOf(column)),
  );

  const column = chooseColumn(sheet, assignments, title, COLUMN_ID);
  const everyone = rows.map((row, index): Enrolled => {
    const parts = [cell(row, "LastName"), cell(row, "FirstName")].filter(Boolean);
    const name = cell(row, "Student") || parts.join(", ") || row.cells[0];
    return {
      row: index,
      name,
      ids: ["ID", "SIS User ID", "SIS Login ID"].map((key) => cell(row, key)),
      isExcused: /^EX$/i.test(cellOf(row, column)),
      isTestStudent: /^(Student, Test|Test Student)$/.test(name),
    };
  });
  return {
    sheet,
    column,
    maximum: maximumOf(column),
    roster: everyone.filter(({ ids }) => ids[0] !== ""),
    keyColumns: [...header.keys()].filter(
      (key) => key <= columnOf(header, "Section") && !assignments.includes(key),
    ),
  };
}
