import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { seededRandom } from "@bingo-kit/core";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { folderOf } from "./testing.ts";

const RUNS = Number(process.env.SYNTAX_RUNS ?? 25);
const TOKEN = /\w+|\s+|[^]/g;
const STRAYS = "{ } ( ) [ ] [] < > = => , ; : . ? @ # ` ' int class static export new let".split(
  " ",
);

const grader = new GraderPool();
afterAll(() => grader.close());

const errorsIn = ({ checks }) => checks.filter(({ status }) => status === "error");

function damaged(text, random) {
  const tokens = text.match(TOKEN);
  const solid = [...tokens.keys()].filter((index) => tokens[index].trim() !== "");
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const at = random(solid.length - 1);
    const [first, second] = [solid[at], solid[at + 1]];
    const [a, b] = [tokens[first], tokens[second]];
    const stray = STRAYS[random(STRAYS.length)];
    [tokens[first], tokens[second]] = [
      ["", b],
      [b, a],
      [`${stray} ${a}`, b],
    ][random(3)];
  }
  return tokens.join("");
}

it.each(["grid", "fields", "objects"])("never takes broken %s code for our fault", async (id) => {
  const assignment = await loadAssignment(folderOf(id));
  const { right } = await loadAnswers(folderOf(id), assignment);
  const random = seededRandom(1);
  for (let run = 0; run < RUNS; run++) {
    const { files } = right[random(right.length)];
    const paths = Object.keys(files).filter((path) => path.endsWith(".ts"));
    const path = paths[random(paths.length)];
    const text = damaged(files[path], random);
    const report = await grader.grade(assignment, { files: { ...files, [path]: text }, notes: [] });
    expect(errorsIn(report), text).toEqual([]);
  }
});

it.each([
  ["a Java array field", "private int[][] numbers;", /syntax error.*\n +at src\/Card\.ts:2 /],
  ["deep brackets", `x = ${"(".repeat(9000)}1${")".repeat(9000)};`, /nested too deeply/],
])("gives %s as a syntax error", async (_, member, message) => {
  const assignment = await loadAssignment(folderOf("objects"));
  const files = { "src/Card.ts": `export class Card {\n${member}\n}` };
  const report = await grader.grade(assignment, { files, notes: [] });
  expect([errorsIn(report), report.checks[0].message]).toEqual([
    [],
    expect.stringMatching(message),
  ]);
});
