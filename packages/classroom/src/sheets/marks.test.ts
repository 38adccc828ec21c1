import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { applyMarks } from "../totals.ts";
import { openMarks } from "./marks.ts";

const ASSIGNMENT = { manual: [{ id: "pseudocode", maxPoints: 10 }] };
const HEADER = "id,name,pseudocode,late_penalty,override,comment\n";
const PEOPLE = ["007", "=2"].map((id) => ({ id, name: "@name" }));
const saved = (text) => join(temporaryFolder({ "marks.csv": text }), "marks.csv");

function totalFor(cells) {
  const marks = openMarks(saved(`${HEADER}7,,${cells}`), ASSIGNMENT, PEOPLE);
  const report = {
    score: 80,
    checks: [],
    manual: [{ id: "pseudocode", points: null, maxPoints: 10 }],
  };
  return applyMarks({ report }, marks.get("007")).total;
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
])("turns the marks %s into the total %s", (cells, total) => {
  expect(totalFor(cells)).toBe(total);
});

it.each([
  ["007,,11,,,", 'line 3: pseudocode must be a number from 0 to 10, but it is "11"'],
  ["007,,,-5,,", "line 3: late_penalty must be"],
  ["007,,,,ten,", "line 3: override must be"],
  ["007,,7,5,,,good", "line 3: there are more cells than columns"],
  ["008,,5,,,", 'line 3: no student in the download or the gradebook has the id "008"'],
  ['007,,5,,,"two\nlines"\n7,,6,,,', 'line 5: "7" already has marks on line 3'],
])("refuses %j, and leaves the file alone", (rows, message) => {
  const path = saved(`${HEADER}\n${rows}`);
  expect(() => openMarks(path, ASSIGNMENT, PEOPLE)).toThrow(`marks.csv, ${message}`);
  expect(readFileSync(path, "utf8")).toBe(`${HEADER}\n${rows}`);
});

it("adds a newcomer in the file's own layout, as text, and finds them there again", () => {
  const typed = "Name;ID;Override;Pseudocode;Late penalty;Comment;mine\nA;007;;7,5;;ok;=SUM(1)";
  const path = saved(typed);
  openMarks(path, ASSIGNMENT, PEOPLE);
  expect(openMarks(path, ASSIGNMENT, PEOPLE).get("007")).toMatchObject({
    manual: [7.5],
    comment: "ok",
  });
  expect(readFileSync(path, "utf8")).toBe(`${typed}\r\n'@name;'=2;;;;;\r\n`);
});
