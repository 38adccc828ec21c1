import { InputError } from "@bingo-kit/basics";
import { chooseColumn } from "../sheets/choose-column.ts";
import { cellOf, columnOf, columnsOf, readSheet, type Row } from "../sheets/sheet.ts";
import { nameKeyOf, wordsOf } from "./names.ts";
import type { Gradebook, Match, Owner, Platform, Upload } from "./platform.ts";
import { readWrittenTime, WRITTEN_TIME } from "./written-time.ts";

const UPLOAD = new RegExp(
  `^(?<prefix>(?<id>\\d+)-\\d+ - (?<name>.+?) ?- (?<time>${WRITTEN_TIME.source}))(?: - (?<file>.+))?$`,
  "isu",
);
/** The same, with a date in any language. */
const ANY_UPLOAD = /^\d+-\d+ - .+- .*\b20\d\d\b/s;
const STUDENT_NUMBER = /^(\p{L}*\d\w*)[ -]+(.+)$/u;
const COLUMN_DETAILS = /\s+Points Grade(\s*<.*>)?$/i;
const KEYS = ["OrgDefinedId", "Username"];

export const brightspace: Platform = {
  name: "Brightspace",
  readerFor: () => readName,
  indexFile: "index.html",
  readGradebook,
  match,
  importStep: "in Grades, choose Import",
  feedbackStep: "on the assignment's submissions, choose Add Feedback Files",
};

function readName(text: string): Upload | undefined {
  const parts = UPLOAD.exec(text)?.groups;
  const time = parts && readWrittenTime(parts.time);
  // To pass over one attempt would be to grade an older one.
  if (!time && ANY_UPLOAD.test(text))
    throw new InputError(
      `${text}: the date in this name cannot be read. Set your language in Brightspace to English, and download the work again.`,
    );
  if (!time) return undefined;
  const { prefix, id, name, file = "" } = parts;
  return { id, name, file, time, feedbackName: `${prefix}${file ? " - " : "/"}feedback.html` };
}

/** The download's ids are not in the gradebook, so this goes by student number, or else by name. */
function match(owners: readonly Owner[], { roster }: Gradebook): Match[] {
  // A spreadsheet drops leading zeros.
  const numberOf = (id: string): string => id.replace(/^#?0*/, "").toLowerCase();
  const keys = roster.map(({ name, ids }) => ({
    name: nameKeyOf(name),
    numbers: ids.map(numberOf),
  }));
  const candidates = owners.map(({ name }) => {
    const number = STUDENT_NUMBER.exec(name)?.[1];
    const wanted = number && numberOf(number);
    const key = nameKeyOf(name);
    return roster.filter((_, at) =>
      wanted ? keys[at].numbers.includes(wanted) : keys[at].name === key,
    );
  });
  const orders = candidates.map((members, at) =>
    members.length === 1 ? orderOf(owners[at].name, members[0].name) : "unknown",
  );
  // A school lists everyone's names in one order. If any are in the export's, Kim Lee is not Lee Kim.
  const mustBeInOrder = orders.includes("same");
  return candidates.map((members, at) => {
    if (members.length > 1) return { members: [], doubt: "more than one student has this name" };
    if (mustBeInOrder && orders[at] === "other")
      return { members: [], doubt: `${members[0].name} has these names in another order` };
    return { members };
  });
}

/** A name shows nothing of the school's order if it has a comma, a number, or only one word. */
function orderOf(inDownload: string, inExport: string): "same" | "other" | "unknown" {
  const words = wordsOf(inDownload);
  if (/[,\d]/.test(inDownload) || new Set(words).size < 2) return "unknown";
  return words.join() === wordsOf(inExport).join() ? "same" : "other";
}

function readGradebook(path: string, title: string | undefined): Gradebook | undefined {
  const sheet = readSheet(
    path,
    (cells) =>
      KEYS.some((key) => columnOf(cells, key) >= 0) &&
      cells.some((cell) => COLUMN_DETAILS.test(cell) || cell === "End-of-Line Indicator"),
  );
  if (!sheet) return undefined;
  const { header, rows } = sheet;
  const cell = (row: Row, name: string): string => cellOf(row, columnOf(header, name));
  const numeric = [...header.keys()].filter((key) => COLUMN_DETAILS.test(header[key]));
  const column = chooseColumn(sheet, numeric, title, COLUMN_DETAILS);
  const keys = KEYS.filter((key) => columnOf(header, key) >= 0);
  return {
    sheet,
    column,
    maximum: /MaxPoints:\s*([^\s>]+)/.exec(header[column])?.[1] ?? "",
    roster: rows.map((row, index) => ({
      row: index,
      name: `${cell(row, "First Name")} ${cell(row, "Last Name")}`.trim(),
      ids: [
        ...keys.map((key) => cell(row, key)),
        ...keys.map((key) => cell(row, key).replace(/^#/, "")),
      ],
      isExcused: /^exempt/i.test(cellOf(row, column)),
    })),
    keyColumns: [...keys, "End-of-Line Indicator"].flatMap((key) => columnsOf(header, key)),
    importTitle: header[column].replace(/\s*<[^<]*>$/, ""),
  };
}
