// Each suite takes its range and its winning patterns from rules.ts, and from nowhere else.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited, folderOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const CORNERS = "[[0, 0], [0, 4], [4, 0], [4, 4]]";
const widerColumns = (_, low) => `nextInt(18) + ${((low - 1) / 15) * 18 + 1}`;

it.each([
  ["grid", "range", ["= 75;", "= 90;"], [["BALLS = 75", "BALLS = 90"]]],
  [
    "grid",
    "patterns",
    ['linesOfKind("diagonal")', `[${CORNERS}]`],
    [
      [
        "fromLeft === 0 || fromRight === 0",
        "card[0][0] + card[0][4] + card[4][0] + card[4][4] === 0",
      ],
    ],
  ],
  [
    "fields",
    "range",
    ["= 75;", "= 90;"],
    [
      ["BALLS = 75", "BALLS = 90"],
      [/nextInt\(15\) \+ (\d+)/g, widerColumns],
    ],
  ],
  [
    "fields",
    "patterns",
    ['linesOf("diagonal")', `{ corners: ${CORNERS} }`],
    [["|| hasDiagonal", "|| this.bNum1 + this.bNum5 + this.oNum1 + this.oNum5 === 0"]],
  ],
  ["objects", "range", ["= 90;", "= 120;"], [], [["=== number", "=== number && number <= 90"]]],
  [
    "objects",
    "patterns",
    ['linesOfKind("row")', 'linesOfKind("column")'],
    [["isMarked(row, column)", "isMarked(column, row)"]],
  ],
])("%s follows a change of its %s", async (id, _, [rule, newRule], mending, oldHabit = []) => {
  const folder = temporaryFolder();
  cpSync(folderOf(id), folder, { recursive: true });
  const rules = join(folder, "tests/rules.ts");
  writeFileSync(rules, readFileSync(rules, "utf8").replace(rule, newRule));
  const assignment = await loadAssignment(folder);
  const [, { files }] = await edited(id, []);
  const lostWith = async (edits) => {
    const changed = Object.entries(files).map(([path, text]) => [
      path,
      edits.reduce((now, edit) => now.replace(...edit), text),
    ]);
    const { checks } = await grader.grade(assignment, {
      files: Object.fromEntries(changed),
      notes: [],
    });
    return checks.filter(({ status }) => status !== "passed");
  };
  expect(await lostWith(mending)).toEqual([]);
  expect(await lostWith(oldHabit)).toContainEqual(expect.objectContaining({ status: "failed" }));
});
