import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { worksOf } from "../grade/works.ts";
import { canvas } from "../platforms/canvas.ts";
import { totalOf } from "../total/totals.ts";
import { readMarks, startMarks } from "./marks.ts";
import { readPolicy } from "./policy.ts";
import { readRubric } from "./rubric.ts";

const ASSIGNMENT = { manual: [{ id: "pseudocode", maxPoints: 10 }] };
const HEADER = "id,name,pseudocode,late_penalty,override,comment,adjust,due\n";
const PEOPLE = ["007", "=2"].map((id) => ({ id, name: "@name", concerns: [] }));
const saved = (text, name = "marks.csv") => join(temporaryFolder({ [name]: text }), name);
function open(path, handIns = PEOPLE, policy = {}) {
  startMarks(path, { assignment: ASSIGNMENT, handIns }, policy);
  return readMarks(path, { assignment: ASSIGNMENT, handIns }, policy);
}

const totalFor = (...all) => studentFor(...all).total;
function studentFor(cells, { rules = "", platform = canvas, ...handIn } = {}) {
  const policy = readPolicy(saved(rules, "policy.yaml"), ["a", "b"]);
  const { marks } = open(saved(`${HEADER}7,,${cells}`), PEOPLE, policy);
  const all = { marks, policy, fixes: new Map(), entries: new Map(), rubric: [], raised: [] };
  const [work] = worksOf({ assignment: ASSIGNMENT, handIns: [{ ...PEOPLE[0], ...handIn }] }, all);
  const manual = [{ id: "pseudocode", points: null, maxPoints: 10 }];
  return totalOf(work, { report: { score: 80, checks: [], manual }, concerns: [] }, all, platform);
}

it.each([
  [",,,", null],
  [",5,,", null],
  ["0,,,", 80],
  ['"7,5",,,', 87.5],
  ["10,5,,", 85],
  ["10,10%,,", 81],
  ["10,100,,", 0],
  [",5,0,", 0],
  ["10,10%,,,-10", 72],
  ["10,,,,+5", 95],
])("turns the marks %s into the total %s", (cells, total) => {
  expect(totalFor(cells)).toBe(total);
});

it.each([
  ["007,,11,,,", 'line 3: pseudocode must be a number from 0 to 10, but it is "11"'],
  ["007,,,-5,,", "line 3: late_penalty must be"],
  [
    "007,,,,+5,",
    'line 3: override is the final total, but it is "+5". To add or take off points, use a column called adjust',
  ],
  ["007,,,,,,,soon", "line 3: due must be a time such as"],
  ["<<<<<<< HEAD\n007,,5\n=======\n>>>>>>> b", "line 3: this file has a merge conflict"],
  ["007,,,,ten,", "line 3: override must be"],
  ["007,,7,5,,,,,good", "line 3: there are more cells than columns"],
  ["007,,7,5,,,,,", "line 3: there are more cells than columns"],
  ['007,,,,,"open\n=2,,5,,,"x"', "line 3 has a quote that is not closed"],
  ["008,,5,,,", 'line 3: no student in the download or the gradebook has the id "008"'],
  ['007,,5,,,"two\nlines"\n7,,6,,,', 'line 5: "7" already has marks on line 3'],
])("refuses %j, and leaves the file alone", (rows, message) => {
  const path = saved(`${HEADER}\n${rows}`);
  expect(() => open(path)).toThrow(message);
  expect(readFileSync(path, "utf8")).toBe(`${HEADER}\n${rows}`);
});

it("adds a newcomer in the file's own layout, as text, and finds them there again", () => {
  const typed = "Name;ID;Override;Pseudocode;Late penalty;Comment;mine\nA;007;;7,5;;ok;=SUM(1)";
  const path = saved(typed);
  expect(open(path).raised).toMatchObject([{ concern: { kind: "unread-column", title: "mine" } }]);
  expect(open(path).marks.get("007")).toMatchObject({
    manual: [7.5],
    comment: "ok",
  });
  expect(readFileSync(path, "utf8")).toBe(`${typed}\r\n'@name;'=2;;;;;\r\n`);
});

it("refuses a repeated column, and an id that could be two students", () => {
  expect(() => open(saved(`${HEADER.trim()},Override\n007,,,,,,,,5`))).toThrow(
    /two columns are called "override"/,
  );
  const handIns = [{ id: "007" }, { id: "7" }];
  expect(() => open(saved(`${HEADER}7,,5\n7,,`), handIns)).toThrow(/"7" could be 007 or 7/);
  expect([...open(saved(`${HEADER}7,,5\n007,,6`), handIns).marks.keys()]).toEqual(["7", "007"]);
});

it("judges a typed group by the member who handed in, and holds back rows that disagree", () => {
  const policy = { latePenalty: { amount: 10 } };
  const handIns = [
    { ...PEOPLE[0], submission: { files: {} }, enrolled: { secondsLate: 60 } },
    { ...PEOPLE[1], enrolled: {} },
  ];
  const second = (rows) => {
    const { marks } = open(saved(`${HEADER.trim()},group\n${rows}`));
    const all = { marks, policy, fixes: new Map(), entries: new Map(), rubric: [], raised: [] };
    const report = { score: 100, maxScore: 100, checks: [], manual: [] };
    return totalOf(
      worksOf({ assignment: { manual: [] }, handIns }, all)[1],
      { report, concerns: [] },
      all,
      canvas,
    );
  };
  expect(second("7,,,,,,,,A\n=2,,,,,,,,A").total).toBe(90);
  expect(second("7,,,,,,-5,,A\n=2,,,,,,-1,,A").total).toBeNull();
  expect(second("7,,,,,,20,,A\n=2,,,,,,,,A").concerns).toMatchObject([{ kind: "above-maximum" }]);
});

// New York's clocks go forward on 8 March 2026.
const DAILY =
  "due: 2026-03-07 23:59\ntimeZone: America/New_York\nlatePenalty: 10\nperDay: true\nmaxLatePenalty: 25%\n";

it.each([
  ["0", { time: "2026-03-07T23:59:59" }, 80],
  ["0", { time: "2026-03-08T00:00:00" }, 70],
  ["0", { time: "2026-03-08T23:59:00" }, 70],
  ["0", { time: "2026-03-09T00:30:00" }, 60],
  ["0,,,,,2026-10-31 23:59", { time: "2026-11-01T23:30:00" }, 70],
  // These hours are repeated, and skipped.
  ["0,,,,,2026-11-01 01:15", { time: "2026-11-01T01:45:00" }, 80],
  ["0,,,,,2026-03-08 02:30", { time: "2026-03-08T03:15:00" }, 80],
  ["0,,,,,3/12/2026 23:59", { time: "2026-03-12T23:00:00" }, 80],
  ["0,,,,,3/13/2026 23:59", { time: "2026-03-14T00:00:00" }, 70],
  ["0", { time: "2026-03-10T12:00:00", enrolled: { due: "2026-03-10T12:00:00" } }, 80],
  [
    "0",
    { time: "2026-03-10T12:00:00", rules: DAILY.replace("10\n", "10%\n").replace("25%", "0.5") },
    null,
  ],
  ["0", { time: "2026-03-10T12:00:00", rules: DAILY.replace("10\n", "0.1\n") }, null],
  ["0", { time: "2026-03-09T12:00:00", rules: DAILY.replace("10\n", "0.5 points\n") }, 79],
  ["0", { time: "2026-04-01T00:00:00" }, 60],
  ["0", { time: "2026-03-08T04:59:00", rules: `${DAILY}platformTimeZone: UTC` }, 80],
  ["0,0", { time: "2026-04-01T00:00:00" }, 80],
  ["0,,,,,2026-03-31", { time: "2026-04-01T00:00:00" }, 70],
  ["0", { time: "2026-04-01T00:00:00", enrolled: { secondsLate: 0 } }, 80],
  ["0", { late: true }, null],
  ["0", { late: true, rules: "latePenalty: 10%" }, 72],
  ["0", { enrolled: { isDraft: true } }, null],
  ["0", { enrolled: { isDraft: true }, rules: "acceptDrafts: true" }, 80],
])("with a policy, turns %s and %j into %s", (cells, handIn, total) => {
  expect(totalFor(cells, { rules: DAILY, ...handIn })).toBe(total);
});

it.each([
  ["0,,,,,4/3/2026 23:59", { time: "2026-04-01T12:00:00" }, "extension-on-two-days"],
  ["0,,,,,2026-02-12", { time: "2026-03-07T12:00:00" }, "extension-too-early"],
  ["0,,,,,2026-03-12", { late: true }, "extension-without-time"],
  ["0", { late: true }, "no-days"],
  ["0", { platform: {} }, "no-time"],
  ["0", { platform: {}, time: "2026-03-07T12:00:00", rules: "latePenalty: 5" }, "no-due-time"],
  ["0", { time: "2026-03-09T12:00:00", enrolled: { seemsOnTime: true } }, "late-only-by-policy"],
])("waits on %s and %j, unless there is no penalty to be unsure of", (cells, handIn, kind) => {
  const student = studentFor(cells, { rules: DAILY, ...handIn });
  expect(student).toMatchObject({ total: null, pending: true, concerns: [{ kind }] });
  expect(totalFor(cells, { ...handIn, rules: "due: 2026-03-07 23:59" })).toBe(80);
  expect(totalFor(cells.replace(/^0,?/, "0,5"), { rules: DAILY, ...handIn })).toBe(75);
});

it("asks about a row whose name is another student's, and a number in a column that is not read", () => {
  const people = [...PEOPLE, { id: "3", name: "Other" }];
  const raised = (text) =>
    open(saved(text), people).raised.map(({ id, concern }) => [id, concern.kind]);
  expect(raised(`${HEADER}007,Other,5`)).toEqual([
    ["007", "row-names-another"],
    ["3", "row-names-another"],
  ]);
  expect(raised(`${HEADER.trim()},bonus,# room\n007,,,,,,,,+5,12`)).toEqual([
    [undefined, "unread-column"],
    ["007", "unread-number"],
  ]);
});

it("refuses a cell that it cannot read, but not a name, and keeps the bytes when it adds a row", () => {
  const inCyrillic = (row) => Buffer.from(HEADER + row.replace("?", "\xce\xf2\xeb"), "latin1");
  expect(() => open(saved(inCyrillic("007,,,,,?")))).toThrow(/line 2: .* CSV UTF-8/);
  const path = saved(inCyrillic("007,?,5\n"));
  expect(open(path).marks.get("007").manual).toEqual([5]);
  expect(readFileSync(path)).toEqual(inCyrillic("007,?,5\n'=2,'@name,,,,,,\r\n"));
});

it.each([false, true])("adds a row to UTF-16, with its high byte first: %s", (isSwapped) => {
  const bytes = Buffer.from(`\ufeff${HEADER}007,,5`, "utf16le");
  expect([...open(saved(isSwapped ? bytes.swap16() : bytes)).marks.keys()]).toEqual(["=2", "007"]);
});

it.each([
  "due: 3/9/2026",
  "timeZone: EDT+1",
  "due: 9 March",
  "due: 2026-03-09T10:00Z",
  "void: [nothing]",
  "late: 5",
  "perDay: true",
  "latePenalty: [10, 20]",
  "timeZone: BST",
])("refuses the policy %s", (rules) => {
  expect(() => totalFor("0", { rules })).toThrow(/policy\.yaml: /);
});

it.each([
  "2026/03/09 11:59 pm",
  "9 Mar 2026",
  "Monday, March 9th, 2026 at 11:59PM",
  "“2026-03-09 23:59”",
  "2026-03-09T23:59",
])("reads the due time %s", (due) =>
  expect(readPolicy(saved(`due: ${due}`, "policy.yaml"), []).due).toBe(
    Date.UTC(2026, 2, 9, 23, 59, 59) / 1000,
  ),
);

it("reads a policy that is typed loosely, and suggests a zone", () => {
  const read = (text) => readPolicy(saved(text, "policy.yaml"), ["a", "b"]);
  expect(read("latePenalty: 5 points\nperDay: yes\nvoid: a, b\ndue:")).toMatchObject({
    perDay: true,
    void: ["a", "b"],
    due: undefined,
  });
  expect(read("void:").void).toEqual([]);
  expect(() => read("timeZone: BST")).toThrow("such as Europe/London");
  expect(() => read("timeZone: New York")).toThrow("such as America/New_York");
});

it("takes a dash or N/A for no group, and a # as a part of a comment", () => {
  const { marks } = open(saved(`${HEADER.trim()},group\n7,,,,,,,,-\n=2,,,,,,,,N/A`));
  expect([...marks.values()].map(({ group }) => group)).toEqual([undefined, undefined]);
  const folder = temporaryFolder({
    "rubric.yaml": "formatVersion: 1\nitems:\n- id: a\n  points: -1 # or 2\n  comment: See task #3",
  });
  expect(readRubric(folder, ASSIGNMENT)).toEqual([{ id: "a", points: -1, comment: "See task #3" }]);
});
