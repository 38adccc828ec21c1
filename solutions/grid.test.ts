// What grid's report says, beyond the costs and names that mistakes.yaml holds it to.
import { failuresIn } from "@bingo-kit/assignment";
import { formatReport, GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { OUTPUT_RULES } from "../assignments/grid/tests/rules.ts";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const grade = async (...edits) => grader.grade(...(await edited("grid", edits)));
const unwritten = (name) => [
  `function ${name}`,
  `$&() { throw new Error("to do"); }\nfunction old${name}`,
];

it("gives playGame and main their points beside a checkForWin that throws, and says so", async () => {
  const job = await edited("grid", [["let rowSum = 0;", 'if (card) throw new Error("oops"); $&']]);
  const report = await grader.grade(...job);
  const later = report.checks.filter(({ task }) => task === 4 || task === 5);
  expect(later.map(({ helpedBy }) => helpedBy)).toEqual(later.map(() => ["checkForWin"]));
  expect(formatReport(report, job[0])).toContain(
    "passed only with a stand-in for your checkForWin",
  );
});

it("gives a main that is written first its own points, and no others", async () => {
  const { checks } = await grade(
    ...["fillCard", "printCard", "checkForWin", "playGame"].map(unwritten),
  );
  expect(checks.filter(({ points }) => points > 0).map(({ task }) => task)).toEqual([5, 5, 5, 5]);
});

it.each([
  ["header", "   B   I   N   G   O", "BINGO"],
  ["rows", "console.log(line);", "console.log(line, 99);"],
  ["marks", '"X"', '"0"'],
  ["picks", 'picks.join(" ")', 'picks.join("")'],
  ["winningCard", "printCard(card);", ""],
  ["kind", 'return "horizontal"', 'return "horizontal, not vertical"'],
  ["count", "} picks.", "} shouts."],
])("quotes the handout's rule for the %s", async (rule, ...edit) => {
  const [{ message }] = failuresIn(await grade(edit));
  expect(message).toContain(OUTPUT_RULES[rule]);
});

it.each(["\\n\\n", "\\n-----\\n"])(
  "reads a count that stands under its label and %s",
  async (gap) => {
    const { score } = await grade([
      "after ${picks.length} picks.",
      `in this many picks:${gap}\${picks.length}`,
    ]);
    expect(score).toBe(100);
  },
);

it.each([
  ["const calls: number[] = [];", "calls.push(ball);", 1],
  ["let last = 0;", "last = ball;", 1],
  ["const picks = [1];", "", 0],
  ["let limit = 75;", "limit.toFixed();", 0],
])("advises on %s with %s, at no cost", async (declaration, use, notes) => {
  const { score, noteDetails } = await grade(["picks.push(ball);", `$& ${use}`], ["", declaration]);
  const advice = noteDetails.filter(({ kind }) => kind === "advice");
  expect(advice.map(({ places }) => places[0].text)).toEqual(Array(notes).fill(declaration));
  expect(score).toBe(100);
});
