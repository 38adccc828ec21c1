import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { readGradebook } from "../import/read-gradebook.ts";
import { withRoster } from "../import/roster.ts";
import { plainFolder } from "../platforms/plain-folder.ts";
import { fillGradebook } from "./gradebook.ts";

const TOTALS = { 1: 87, 2: 50, 3: null, 4: 0 };

function filled(content, { column, totals = TOTALS, comment } = {}) {
  const gradebook = readGradebook(join(temporaryFolder({ "g.csv": content }), "g.csv"), column);
  const handIns = withRoster(
    Object.keys(totals).map((id) => ({ id, name: id, concerns: [] })),
    plainFolder,
    gradebook,
  );
  const students = handIns.map(({ id }) => ({
    total: totals[id] ?? null,
    comment: id === "1" && comment,
    concerns: [],
  }));
  return fillGradebook(gradebook, handIns, { students, maxTotal: 100 });
}

const fill = (content, options) => filled(content, options).upload.replaceAll("\r\n", "\n");

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Bingo (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"One, Zoë",1,007,one,"A ""late""
group",=1+1,,80.0
"Two, B",2,008,two,A,3,EX,
"Three, C",3,009,three,A,,12.00,
"Four, D",4,010,four,A,,"3",
"Five, E",5,011,five,A,,9,
`;

it("reads UTF-16, and refuses a name in a code page", () => {
  const options = { column: "bingo" };
  expect(fill(Buffer.from(`\ufeff${CANVAS}`, "utf16le"), options)).toBe(
    `\ufeff${fill(CANVAS, options)}`,
  );
  expect(() => fill(Buffer.from(CANVAS, "latin1"), options)).toThrow(
    /g\.csv, line 4: .* CSV UTF-8/,
  );
});

it.each([
  [
    "sep=;\nStudent;ID;Section;Bingo (8)\nPoints Possible;;;10,00\nOne, A;1;A;\n\n;;;\nTwo;2;A",
    "One, A;1;A;8,7\nTwo;2;A;5",
  ],
  ['Student,ID,Section,Bingo (8)\nPoints Possible,,,"10,00"\nOne,1,A,\n', 'One,1,A,"8,7"'],
  ["Student;ID;Section;Bingo (8)\nPoints Possible;;;10\nOne;1;1.1;\n", "One;1;1.1;8,7"],
  [
    "LastName,FirstName,ID,Section,Bingo (8)\nPoints Possible,,,,20\nOne,A,1,A,\n",
    "One,A,1,A,17.4",
  ],
  ["Username,Bingo [Total Pts: 100 Percentage] |7\n1,\n", '"1","87"'],
  ["Student\tID\tSection\tBingo (8)\rPoints Possible\t\t\t100\rOne\t1\tA\t\r", "One,1,A,87"],
  [
    'Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n"Participant 1",One,,50.00,-\n',
    "Participant 1,One,43.5,-",
  ],
  [
    "ID;Name;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in1;One;ok;;10,00;-\nTeilnehmer/in3;C;ok;;10,00;-\n",
    "Teilnehmer/in1;One;ok;8,7;10,00;-",
  ],
])("fills %j", (sheet, rows) => {
  expect(fill(sheet).split("\n").slice(1, -1).join("\n")).toBe(rows);
});

it("matches a plain folder's names to login ids", () => {
  expect(fill(CANVAS, { column: "Bingo (8)", totals: { five: 100 } })).toContain("five,A,20");
});

it.each([
  [{}, /Choose one:\n {2}--column "Quiz \(7\)"\n {2}--column "Bingo \(8\)"$/],
  [{ column: "Current Score" }, /no column for grades/],
  [{ column: "Quiz", totals: { 99: 1 } }, /none of the download's students/],
])("refuses %j", (options, message) => {
  expect(() => fill(CANVAS, options)).toThrow(message);
});

it.each([
  ["name,grade\nOne,1\n", /g\.csv: this is not a Canvas/],
  ['Student,ID,Section,Bingo (8)\r\n"One,1,A,\r\nTwo,2,A,\r\n', /g\.csv: line 2 has a quote/],
  ['Student,ID,Section,Bingo (8)\nPoints Possible,,,"1,000"\n', /as 1000 or as 1,00\./],
  ["Student,ID,Section,Bingo (8)\nPoints Possible,,,ten\n", /maximum "ten" is not a number/],
  ["Student,ID,Section,Bingo (8)\nPoints Possible,,,0\n", /maximum "0" is not a number above 0/],
  ["Identifier,Full name,Grade,Scale\nParticipant 1,A,,Fail\n", /graded on a scale/],
  ["Username,Lab [Total Pts: 10 Letter] |7\n1,\n", /is not shown as points/],
  ["Username,Lab Points Grade <Numeric MaxPoints:x>\n1,\n", /maximum "x"/],
  ["PK\x03\x04", /g\.csv: this is a workbook/],
])("names the file and the cause for %j", (content, message) => {
  expect(() => fill(content)).toThrow(message);
});

it.each([
  [
    CANVAS,
    'Student,ID,SIS User ID,SIS Login ID,Section,Bingo (8)\n"One, Zoë",1,007,one,"A ""late""\ngroup",17.4\n"Four, D",4,010,four,A,0\n',
  ],
  [
    "Identifier,Full name,Email,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\nParticipant 1,=A,a,,10,Yes,-,\nParticipant 2,B,b,,10,No,-,\nParticipant 4,D,d,,10,Yes,-,\n",
    "Identifier,Full name,Grade,Last modified (grade)\nParticipant 1,'=A,8.7,-\nParticipant 4,D,0,-\n",
    'Identifier,Full name,Grade,Last modified (grade),Feedback comments\nParticipant 1,\'=A,8.7,-,"<p>=a &lt; b</p>"\n',
  ],
  [
    "Last Name\tUsername\tTotal [Total Pts: up to 10 Score] |6\tBingo [Total Pts: 10] |7\tFeedback to Learner\tFeedback Format\nA\t1\t0\tNeeds Grading\t\t\nC\t3\t0\tNeeds Grading\t\t\n",
    '"Last Name","Username","Bingo [Total Pts: 10] |7"\n"A","1","8.7"\n',
    '"Last Name","Username","Bingo [Total Pts: 10] |7","Feedback to Learner","Feedback Format"\n"A","1","8.7","<p>=a &lt; b</p>","HTML"\n',
  ],
  [
    "OrgDefinedId,Last Name,Bingo Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator\n#1,A,,#\n#3,C,,#\n",
    "OrgDefinedId,Bingo Points Grade,End-of-Line Indicator\n#1,17.4,#\n",
  ],
])("uploads only what %j needs", (sheet, expected, expectedComments) => {
  const column = sheet.startsWith("Identifier") ? undefined : "Bingo";
  const { upload, comments } = filled(sheet, { column, comment: "=a < b" });
  expect(upload.replaceAll("\r\n", "\n")).toBe(expected);
  expect(comments?.replaceAll("\r\n", "\n")).toBe(expectedComments);
});

it("rounds a half up", () => {
  const sheet = "Student,ID,Section,Bingo (8)\nPoints Possible,,,30\nOne,1,A,";
  expect(filled(sheet, { totals: { 1: 99.75 } }).upload).toContain("29.93");
});
