import { chooseColumn } from "../sheets/choose-column.ts";
import { cellOf, columnOf, columnsOf, readSheet, type Row } from "../sheets/sheet.ts";
import type { Enrolled, Gradebook, NameReader, Platform, Upload } from "./platform.ts";

const ANONYMOUS = /^((?:LATE_)?(anon)_([a-z\d]+)_(\d+)_)(.+)$/is;
/** `<name>[_LATE]_<userId>_<attachmentId>_<file>`, at the first place that fits. */
const NAMED = /^((.*?)(?:_LATE)?_(\d+)_(\d+)_)(.+)$/is;
const NAME_ENDS_IN_DIGITS = /^((.*?_\d+)_(\d+)_(\d+)_)(.+)$/s;
const TEXT_OR_LINK = /^(LATE_)?(.+?)(_LATE)?_(\d+)_((?:text|link)\.html)$/s;
/** Canvas gives feedback the name of the student's upload, and only these can then be opened. */
const CARRIES_FEEDBACK = /\.(zip|html|ts|js|txt|md)$/i;
const COLUMN_ID = /\s*\(\d+\)$/;
const NAME_TITLES = ["Student", "LastName", "FirstName"];
const ID_TITLES = ["ID", "SIS User ID", "SIS Login ID"];
const OTHER_KEY_TITLES = ["Integration ID", "Root Account", "Section"];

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

function readerFor(names: readonly string[], roster: readonly Enrolled[]): NameReader {
  const enrolled = new Map(roster.map(({ ids, name }) => [ids[0], name]));
  const ownerOf = ({ name, id }: Upload): string => `${name}_${id}`;
  const certain = names
    .map(readingsOf)
    .filter((readings) => readings.length === 1)
    .flat();
  const certainOwners = new Set(certain.map(ownerOf));
  // Canvas gives an id one name. In ada_2026_11_12.zip and bo_2026_11_12.zip, the year only looks like an id.
  const hasTwoNames = ({ id, name }: Upload): boolean =>
    certain.some((other) => other.id === id && other.name !== name);

  /** Undefined unless the gradebook, or another of the student's files, shows which is right. */
  function rightOf(first: Upload, second: Upload): Upload | undefined {
    // In "smith_2_4711_88001_Bingo.ts", the 2 belongs to the name if student 4711 is called "Smith 2".
    if (enrolled.get(second.id)?.split(/\D+/).includes(first.id)) return second;
    const inGradebook = [first, second].filter(({ id }) => enrolled.has(id));
    if (inGradebook.length === 1) return inGradebook[0];
    return [first, second].find((reading) => certainOwners.has(ownerOf(reading)));
  }

  return (name) => {
    const anonymous = read(ANONYMOUS, name);
    if (anonymous) return { ...anonymous, isAnonymous: true };
    const readings = readingsOf(name);
    if (readings.length === 0) return readTextOrLink(name);
    const [first, second] = readings;
    if (readings.length === 1) return hasTwoNames(first) ? undefined : first;
    const ids = [first.id, second.id];
    return rightOf(first, second) ?? { ...first, concern: { kind: "two-ids", name, ids } };
  };
}

/** A person's name can end in digits and a file's can begin with them, so there may be two. */
function readingsOf(text: string): Upload[] {
  const first = read(NAMED, text);
  const second = read(NAME_ENDS_IN_DIGITS, text);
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
    // Only "LATE_" can make the prefix more than these three.
    late: prefix !== `${name}_${id}_${attachment}_`,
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
      ids: ID_TITLES.map((key) => cell(row, key)),
      isExcused: /^EX$/i.test(cellOf(row, column)),
      isUnassigned: /^N\/A$/i.test(cellOf(row, column)),
      isTestStudent: /^(Student, Test|Test Student)$/.test(name),
    };
  });
  const titled = (titles: string[]): number[] => titles.flatMap((one) => columnsOf(header, one));
  // In another language the names have another title, and come first.
  const names = titled(NAME_TITLES);
  if (names.length === 0 && !assignments.includes(0)) names.push(0);
  return {
    sheet,
    column,
    maximum: maximumOf(column),
    roster: everyone.filter(({ ids }) => ids[0] !== ""),
    keyColumns: [...names, ...titled(ID_TITLES), ...titled(OTHER_KEY_TITLES)],
    keysComeFirst: true,
  };
}
