import { join } from "node:path";
import { encodeText } from "@bingo-kit/files";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { fillGradebook, matchRoster } from "./gradebook.ts";
import { readGradebook } from "./gradebook-formats.ts";

const TOTALS = { 1: 87, 2: 50, 3: null, 4: 0 };

function fill(content, { column, platform = "plain folder", totals = TOTALS } = {}) {
  const gradebook = readGradebook(join(temporaryFolder({ "g.csv": content }), "g.csv"), column);
  const students = Object.entries(totals).map(([id, total]) => ({ id, total }));
  const roster = matchRoster(gradebook, { platform, works: students });
  return Buffer.from(fillGradebook(gradebook, roster, { students, maxTotal: 100 }).bytes);
}

/** In a template, `{old|new}` is a cell before and after it is filled. */
const before = (template) => template.replace(/\{(.*?)\|.*?\}/g, "$1");
const after = (template) => template.replace(/\{.*?\|(.*?)\}/g, "$1");

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Bingo (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"One, Zoë",1,007,one,"A ""late""
group",=1+1,{|17.4},80.0
"Two, B",2,008,two,A,3,EX,
"Three, C",3,009,three,A,,12.00,
"Four, D",4,010,four,A,,{"3"|"0"},
"Five, E",5,011,five,A,,9,
`;

it.each(["utf-8", "utf-16le", "utf-16be", "windows-1252"])(
  "changes only its cells, in %s",
  (encoding) => {
    const saved = (text) =>
      Buffer.from(
        encodeText(
          (encoding === "windows-1252" ? "" : "\ufeff") + text.replaceAll("\n", "\r\n"),
          encoding,
        ),
      );
    expect(fill(saved(before(CANVAS)), { column: "bingo" })).toEqual(saved(after(CANVAS)));
  },
);

it.each([
  "sep=;\nStudent;ID;Section;Bingo (8)\nPoints Possible;;;10,00\nOne, A;1;A;{|8,7}\n\n;;;\nTwo;2;A{|;5}",
  'Student,ID,Section,Bingo (8)\nPoints Possible,,,"10,00"\nOne,1,A,{|"8,7"}\n',
  "Student;ID;Section;Bingo (8)\nPoints Possible;;;10\nOne;1;1.1;{|8,7}\n",
  "Student\tID\tSection\tBingo (8)\rOne\t1\tA\t{|87}\r",
  'Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n"Participant 1",One,{|43.5},50.00,-\n',
  "ID;Name;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in1;One;ok;{|8,7};10,00;-\nTeilnehmer/in3;C;ok;;10,00;-\n",
])("fills %j", (template) => {
  expect(fill(before(template)).toString()).toBe(after(template));
});

it("matches a plain folder's names to login ids", () => {
  const filled = fill(before(CANVAS), { column: "Bingo (8)", totals: { five: 100 } });
  expect(filled.toString()).toContain("five,A,,20,");
});

it.each([
  [{}, /Choose one:\n {2}--column "Quiz \(7\)"\n {2}--column "Bingo \(8\)"$/],
  [{ column: "Current Score" }, /no column for grades/],
  [{ column: "Quiz", platform: "Moodle" }, /from Canvas, but the download is from Moodle/],
  [{ column: "Quiz", totals: { 99: 1 } }, /none of the download's students/],
])("refuses %j", (options, message) => {
  expect(() => fill(before(CANVAS), options)).toThrow(message);
});

it.each([
  ["name,grade\nOne,1\n", /g\.csv: this is not a Canvas/],
  ['Student,ID,Section,Bingo (8)\r\n"One,1,A,\r\nTwo,2,A,\r\n', /g\.csv: line 2 has a quote/],
  ['Student,ID,Section,Bingo (8)\nPoints Possible,,,"1,000"\n', /as 1000 or as 1,00\./],
])("names the file and the cause for %j", (content, message) => {
  expect(() => fill(content)).toThrow(message);
});
