import { InputError } from "@bingo-kit/basics";
import { chooseColumn } from "../sheets/choose-column.ts";
import { cellOf, columnOf, columnsOf, parseNumber, readSheet, type Row } from "../sheets/sheet.ts";
import type { Enrolled, Gradebook, NameReader, Owner, Platform } from "./platform.ts";
import { readingsLeft } from "./readings.ts";

/** The first time in the name is Blackboard's. Any other is in the student's part. */
const UPLOAD = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/s;
/** As in "Quiz [Total Pts: 10 Score] |664617". */
const COLUMN_DETAILS = /\s*(?:\[Total Pts:\s*(.*?)\s*([a-z/]*)\])?\s*\|\d+$/i;

export const blackboard: Platform = {
  name: "Blackboard",
  readerFor,
  readReceipt,
  readGradebook,
  hasPortableIds: true,
  importStep: "in the Grade Center, choose Work Offline and then Upload",
  commentsStep: "upload it second, in the same way",
};

/** A title and a username may both hold underscores. The title is what all the names share. */
function readerFor(names: readonly string[], roster: readonly Enrolled[]): NameReader {
  const stems = names.flatMap((name) => UPLOAD.exec(name)?.[1] ?? []);
  const usernames = new Set(roster.flatMap(({ ids }) => ids));
  const titles = Array.from(stems.at(0)?.matchAll(/_/g) ?? [], ({ index }) =>
    stems[0].slice(0, index + 1),
  ).filter((start) => stems.every((stem) => stem.startsWith(start)));
  // Usernames can share their beginning too, which only the roster shows.
  const fitting = readingsLeft(titles, stems, (start, stem) =>
    usernames.has(stem.slice(start.length)),
  );
  const title = fitting.at(-1) ?? titles.at(-1) ?? "";

  return (text) => {
    const found = UPLOAD.exec(text);
    if (!found) return undefined;
    const [, stem, day, time, file = ""] = found;
    const id = stem.slice(title.length);
    const ids = fitting.map((start) => stem.slice(start.length));
    return {
      id,
      name: id,
      file,
      time: `${day}T${time.replaceAll("-", ":")}`,
      isReceipt: !file,
      concern: ids.length > 1 ? { kind: "two-ids", name: text, ids } : undefined,
    };
  };
}

/** A receipt opens with "Name: Full Name (username)", which is surer than the file's name. */
function readReceipt(text: string, fileName: string): Owner | undefined {
  const found = /^Name: (.+) \((.+)\)/.exec(text);
  return found && fileName.includes(`_${found[2]}_attempt_`)
    ? { id: found[2], name: found[1] }
    : undefined;
}

function readGradebook(path: string, title: string | undefined): Gradebook | undefined {
  const sheet = readSheet(
    path,
    (cells) => columnOf(cells, "Username") >= 0 && cells.some((cell) => COLUMN_DETAILS.test(cell)),
  );
  if (!sheet) return undefined;
  const { header, rows } = sheet;
  const cell = (row: Row, name: string): string => cellOf(row, columnOf(header, name));
  // A column that Blackboard adds up is out of "up to" so many points.
  const typed = [...header.keys()].filter(
    (key) => COLUMN_DETAILS.test(header[key]) && !header[key].includes("Pts: up to"),
  );
  const column = chooseColumn(sheet, typed, title, COLUMN_DETAILS);
  const [, maximum = "", shownAs = ""] = COLUMN_DETAILS.exec(header[column]) ?? [];
  // Out of 100, it does not matter whether Blackboard takes a number as a score or as a percentage.
  if (
    !/^(score)?$/i.test(shownAs) &&
    !(/^percentage$/i.test(shownAs) && parseNumber(maximum) === 100)
  ) {
    throw new InputError(
      `${path}: "${header[column]}" is not shown as points. Set its primary display to Score, and download it again.`,
    );
  }

  const everyone = rows.map((row, index) => ({
    row: index,
    name: `${cell(row, "First Name")} ${cell(row, "Last Name")}`.trim(),
    ids: [cell(row, "Username"), cell(row, "Student ID")],
    isExcused: /^exempt/i.test(cellOf(row, column)),
    hasWork: /^needs (grading|marking)/i.test(cellOf(row, column)) || undefined,
  }));
  // Comments belong to the column of grades before them.
  const next = typed.find((key) => key > column) ?? header.length;
  const after = (name: string): number | undefined =>
    columnsOf(header, name).find((key) => key > column && key < next);
  return {
    sheet,
    column,
    maximum,
    roster: everyone.filter(({ ids }) => ids[0] !== ""),
    keyColumns: ["Last Name", "First Name", "Username", "Student ID"].flatMap((name) =>
      columnsOf(header, name),
    ),
    quotesEveryCell: true,
    commentColumn: after("Feedback to Learner"),
    commentFormatColumn: after("Feedback Format"),
  };
}
