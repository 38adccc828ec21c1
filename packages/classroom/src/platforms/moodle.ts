import { InputError } from "@bingo-kit/basics";
import { chooseColumn } from "../sheets/choose-column.ts";
import { cellOf, columnOf, parseNumber, readSheet, type Row, type Sheet } from "../sheets/sheet.ts";
import { identifierColumn, match } from "./moodle-match.ts";
import type { Enrolled, Gradebook, Platform, Upload } from "./platform.ts";
import { readWrittenTime } from "./written-time.ts";

/** A student's and a group's look the same, but the default group has no id. */
const UPLOAD = /^((.+?)(?:_(\d*))?_assignsubmission_)(file|onlinetext)(_?)(.*)$/s;
/** "Participant 12", in any language. */
const IDENTIFIER = /^(\D+)(\d+)$/;
/** A cell of a "Last modified" column, in any language. */
const TIME_OR_NEVER = /^-$|^.{6,60}\p{Nd}[:.]\p{Nd}{2}.{0,6}$/u;
const SECONDS_IN = { year: 31_536_000, day: 86_400, hour: 3600, min: 60, sec: 1 };

export const moodle: Platform = {
  name: "Moodle",
  readerFor: () => readName,
  readGradebook,
  match,
  // A worksheet whose times can be read has a status that can be read too.
  knowsWhoIsLate: ({ time }) => time !== undefined,
  withoutTimes: "Moodle gives times only in a grading worksheet in English",
  numbersAnew: true,
  dropsExtraPoints: true,
  commentsStep:
    'upload it as a second worksheet, with "Allow updating records that have been modified more recently" ticked',
  importStep:
    "under Submissions, choose Actions and then Upload grading worksheet, before you upload any feedback",
  feedbackStep: "after the grades, choose Actions and then Upload feedback files in a zip",
};

function readName(text: string, isFolder: boolean): Upload | undefined {
  const found = UPLOAD.exec(text);
  if (!found) return undefined;
  const [, prefix, name, id, , ending, file] = found;
  const folder = isFolder && !file ? `${prefix}file${ending}/` : `${prefix}file_`;
  // Moodle ignores feedback for the default group.
  return { id: id || name, name, file, feedbackName: id ? `${folder}feedback.html` : undefined };
}

function isHeader(cells: string[], next: string[] = []): boolean {
  const identifier = next.at(identifierColumn(cells)) ?? "";
  return cells.filter(Boolean).length >= 3 && IDENTIFIER.test(identifier);
}

/** Headers follow the user's language, but the columns keep their order. */
function readGradebook(path: string, title: string | undefined): Gradebook | undefined {
  const sheet = readSheet(path, isHeader);
  if (!sheet) return undefined;
  const { header, rows } = sheet;
  if (columnOf(header, "Scale") >= 0) {
    throw new InputError(
      `${path}: this assignment is graded on a scale, so Moodle would discard a number. Set its grade type to Point, and download the worksheet again.`,
    );
  }
  const roster = rosterOf(sheet);
  const holdsMaximum = (column: number): boolean => {
    const values = new Set(roster.map(({ row }) => parseNumber(cellOf(rows[row], column))));
    return values.size === 1 && !values.has(undefined);
  };

  const grade = columnOf(header, "Grade");
  // What people type, in online text and comments, comes after the time of handing in.
  const handedIn = timeColumns(sheet).at(-2) ?? header.length;
  const beforeMaximum = [...header.keys()].filter(
    (column) => column < handedIn && holdsMaximum(column + 1),
  );
  // If everyone has the same grade already, the grade's column looks like a maximum too.
  const likely = grade >= 0 ? [grade] : beforeMaximum.slice(-1);
  const column = chooseColumn(sheet, likely.length > 0 ? likely : [...header.keys()], title);
  const named = columnOf(header, "Maximum Grade");
  const maximumColumn = named < 0 && (grade < 0 || holdsMaximum(column + 1)) ? column + 1 : named;
  const comments = columnOf(header, "Feedback comments");
  const needed = ["Identifier", "Full name", "Last modified (grade)"].map((key) =>
    columnOf(header, key),
  );
  return {
    sheet,
    column,
    maximum: cellOf(rows[roster[0].row], maximumColumn),
    roster,
    // In another language the needed ones cannot be told apart. Moodle passes over all others but the comments, which come last.
    keyColumns: [...header.keys()].filter((key) =>
      grade < 0 ? key <= (timeColumns(sheet).at(-1) ?? key) : needed.includes(key),
    ),
    commentColumn: comments < 0 ? undefined : comments,
    steps: stepsFor(sheet),
  };
}

/** The last two are when the work and the grade were last modified. */
function timeColumns({ header, rows }: Sheet): number[] {
  return [...header.keys()].filter((column) =>
    rows.every((row) => TIME_OR_NEVER.test(cellOf(row, column))),
  );
}

function stepsFor(sheet: Sheet): string[] {
  const { header, rows } = sheet;
  const [lastGraded = -1] = timeColumns(sheet).slice(-1);
  const has = (title: string): boolean => columnOf(header, title) >= 0;
  const inStatus = (words: RegExp): boolean =>
    rows.some((row) => words.test(cellOf(row, columnOf(header, "Status"))));
  return [
    rows.some((row) => cellOf(row, lastGraded).length > 1) &&
      'some are graded already, so tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet", or Moodle may skip them',
    has("Identifier") &&
      !has("Full name") &&
      "marking is anonymous, so the grades reach the gradebook once you choose Reveal student identities",
    (header.some((title) => /workflow/i.test(title)) ||
      inStatus(/Not marked|In marking|Marking completed|In review|Ready for release|Released/)) &&
      "there is a marking workflow, so the grades reach the gradebook once you set its state to Released",
  ].filter((step) => step !== false);
}

function rosterOf(sheet: Sheet): Enrolled[] {
  const { header, rows } = sheet;
  const handedIn = timeColumns(sheet).at(-2) ?? -1;
  const cell = (row: Row, title: string): string => cellOf(row, columnOf(header, title));
  const isEnglish = columnOf(header, "Identifier") >= 0;
  const hasDueTime = rows.some((row) => secondsLateIn(cell(row, "Status")) > 0);
  return rows.flatMap((row, index) => {
    const found = IDENTIFIER.exec(cellOf(row, identifierColumn(header)));
    if (!found) return [];
    const status = cell(row, "Status");
    const secondsLate = secondsLateIn(status);
    const dues = [cell(row, "Due date"), /Extension granted.*/.exec(status)?.[0] ?? ""].flatMap(
      (text) => readWrittenTime(text) ?? [],
    );
    return {
      row: index,
      name: (isEnglish ? cell(row, "Full name") : cellOf(row, 1)) || found[0],
      ids: [
        found[2],
        ...["ID number", "Email address", "Username"].map((title) => cell(row, title)),
      ],
      hasWork: isEnglish
        ? /^(submitted|reopened|draft)/i.test(status)
        : cellOf(row, handedIn).length > 1,
      due: dues.sort().at(-1),
      isReopened: /^reopened/i.test(status),
      isDraft: /^draft/i.test(status),
      isLocked: /^no$/i.test(cell(row, "Grade can be changed")),
      time: readWrittenTime(cell(row, "Last modified (submission)")),
      secondsLate: secondsLate > 0 || /extension/i.test(status) ? secondsLate : undefined,
      seemsOnTime: hasDueTime && secondsLate === 0,
    };
  });
}

/** From "Submitted for grading - 2 days 3 hours late". Moodle rounds down, so it is a little more. */
function secondsLateIn(status: string): number {
  const [duration = ""] = /(\d+ \w+ )+late\b/.exec(status) ?? [];
  const parts = Object.entries(SECONDS_IN).map(
    ([unit, seconds]) => seconds * Number(new RegExp(`(\\d+) ${unit}`).exec(duration)?.[1] ?? 0),
  );
  return duration ? parts.reduce((sum, part) => sum + part, 1) : 0;
}
