import { readFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/basics/node";
import { expect, it } from "vitest";
import { leadsAmong } from "./leads.ts";

const similarPairs = (authors, starter) => leadsAmong(authors, [], { starter }).similar;
import { sharedPassages } from "./passages.ts";

const read = (path) => readFileSync(packageFile(`../${path}`), "utf8");
const GRID = read("solutions/grid/src/Bingo.ts");
const OTHER = read("solutions/fields/src/Bingo.ts");
const DISGUISED = GRID.split(/^(?=export function)/m)
  .reverse()
  .join("// Mine\n")
  .replace(/\b(row|card|sum)\b/g, "my_$1")
  .replaceAll("const ", "let\n");

const author = (id, text, team = id) => ({ id, team, files: { "a.ts": text } });

it("sees through names, comments, layout and the order of functions", () => {
  const authors = [author("a", GRID), author("b", OTHER), author("c", DISGUISED)];
  expect(similarPairs(authors, {})).toEqual([{ ids: ["a", "c"], score: 1 }]);
  const [[left, right]] = sharedPassages(authors[0].files, authors[2].files, {});
  expect(GRID.split("\n")[left.firstLine - 1].replace(/\W.*/s, "")).toBe(
    DISGUISED.split("\n")[right.firstLine - 1].replace(/\W.*/s, ""),
  );
  expect(left.lastLine - left.firstLine).toBeGreaterThan(5);
});

it("lists neither the starter's code nor a group's members", () => {
  expect(similarPairs([author("a", GRID), author("b", GRID)], { "a.ts": GRID })).toEqual([]);
  expect(similarPairs([author("a", GRID, "red"), author("b", DISGUISED, "red")], {})).toEqual([]);
});

it("gives no weight to what many have written", () => {
  const own = (number) => `const n = ${`${number} + `.repeat(9)}1;\n`;
  const authors = Array.from({ length: 20 }, (_, at) => author(String(at), own(at) + GRID));
  expect(similarPairs(authors.slice(0, 2), {})).toHaveLength(1);
  expect(similarPairs(authors, {})).toEqual([]);
});

it("lists 200 identical hand-ins as 199 pairs", () => {
  const authors = Array.from({ length: 200 }, (_, at) => author(String(at), GRID));
  expect(similarPairs(authors, {})).toHaveLength(199);
});

it("finds each copy of known work, and where the structure is dictated, only by its words", () => {
  const reworded = GRID.replace(/\/\*.*|`.*`/g, "").replace(
    /\b(\w*[a-z][A-Z]\w*|[A-Z_]{4,}|rows?|card|cell|lines?|picks|ball|kind|step|column)\b/g,
    "my$1",
  );
  const known = [{ source: "last term", files: author("old", GRID).files }];
  const authors = [author("a", GRID), author("b", GRID), author("c", reworded)];
  const idsBy = (leads) =>
    leadsAmong(authors, known, { starter: {}, leads }).known.map(({ id }) => id);
  expect(idsBy(undefined).sort()).toEqual(["a", "b", "c"]);
  expect(idsBy({ isDictated: true })).toEqual(["a", "b"]);
});
