import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment, readSubmission } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { exampleWith } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { GraderPool } from "./node/grader-pool.ts";

it("has helpers for errors, tolerance and the keyboard, which say what they were wrongly given", async () => {
  const CASES = [
    ['expectThrows("x", () => words.call("refuse"))', "passed"],
    ['expectThrows("x", () => words.call("third"))', "failed x: expected it to throw"],
    ['expectThrows("x", () => words.call("crash"))', "failed crash threw TypeError"],
    [
      'expectThrows("x", () => words.construct("Empty").call("withdraw"))',
      "blocked Empty has no method withdraw",
    ],
    ['expectClose("x", words.call("third"), 0.33, 0.01)', "passed"],
    ['expectClose("x", NaN, 0.33, 0.01)', "failed x: expected 0.33, give or take 0.01, got NaN"],
    [
      'program.provideInput("a\\r\\n\\nb"); expectEqual("x", words.call("all"), "a\\n\\nb\\n")',
      "passed",
    ],
    [
      "program.provideInput([1])",
      'provideInput wants text or a function for "input", and got [ 1 ]',
    ],
    ['expectThrows("x", 5)', 'expectThrows wants a function for "action"'],
    ['expectEqual("a", "a")', "expectEqual wants three values"],
    ['program.provideInput("a"); expectEqual("x", words.call("all"), "")', 'input: it typed "a"'],
    ['given("a")', "given wants a function"],
    ["words.call(words)", 'call wants text for "name"'],
    ["drawCard(5)", "card.map is not a function, in drawCard"],
  ];
  const folder = exampleWith([]);
  const rows = CASES.map(
    ([code], at) =>
      `{ id: "c${at}", task: 1, title: "t", points: 1, run({ program }) { const words = program.load("src/words.ts"); ${code} } }`,
  );
  writeFileSync(
    join(folder, "tests/public.ts"),
    `import { drawCard } from "@bingo-kit/core";
    import { expectClose, expectEqual, expectThrows, given, typeCheck } from "@bingo-kit/grader/checks";
    export default [${rows.join()}, typeCheck({ task: 2, points: ${100 - CASES.length} })];`,
  );
  rmSync(join(folder, "tests/hidden.ts"));
  const work = temporaryFolder({
    "words.ts": `import { readFileSync } from "node:fs";
    export class Empty {}
    export function refuse() { throw new TypeError("no"); }
    export const crash = (list?: any) => list.length;
    export const third = () => 1 / 3;
    export const all = () => readFileSync(0, "utf8");`,
  });
  const assignment = await loadAssignment(folder);
  const submission = await readSubmission(assignment, work);
  const { checks } = await GraderPool.using(1, (grader) => grader.grade(assignment, submission));
  expect(checks.slice(0, -1).map(({ status, message }) => `${status} ${message}`)).toEqual(
    CASES.map(([, said]) => expect.stringContaining(said)),
  );
});
