// The objects suite, on programs that no single seeded mistake stands for.
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const grade = async (...edits) => grader.grade(...(await edited("objects", edits)));
const lostIn = ({ checks }) => checks.filter(({ status }) => status !== "passed");
const tasksLostIn = (report) => [...new Set(lostIn(report).map(({ task }) => task))];

it("charges play only for its own mistake, beside a Player that crashes", async () => {
  const report = await grade(
    ["for (const card of this.cards) {", "for (const card of cards) {"],
    ['winners.join(" ")', '$& || "No winner"'],
  );
  const inPlay = lostIn(report).filter(({ task }) => task === 3);
  expect(inPlay.map(({ id }) => id)).toEqual(["names-the-winner", "plays-on-after-a-win"]);
  expect(report.checks.find(({ id }) => id === "names-all-winners").helpedBy).toEqual(["Player"]);
});

it.each([
  [
    "shares its rows",
    "numbers.map((row) => row.map(() => false))",
    "Array(5).fill(Array(5).fill(false))",
  ],
  ["takes a mark off again", "= true;", "= !this.marks[row][column];"],
])(
  "charges only task 1 for a card that %s, and finds wins in its own marks",
  async (_, ...slip) => {
    const report = await grade(slip, ["!this.isMarked(row, column)", "!this.marks[row][column]"]);
    expect(tasksLostIn(report)).toEqual([1]);
  },
);

it("shows the name that lost its comma", async () => {
  const report = await grade(['winners.join(" ")', 'String(winners).replaceAll(",", " ")']);
  expect(lostIn(report)).toMatchObject([
    { message: expect.stringMatching(/expected "Lee, Jo .*got "Lee {2}Jo /) },
  ]);
});

it("gives constants next to nothing", async () => {
  const { score } = await grade(
    ["return this.numbers[row][column];", "return 1;"],
    ["return this.marks[row][column];", "return false;"],
    ["return this.name;", 'return "Ada";'],
    ["card.markNumber(number);", ""],
    ["card.hasWon()", "!card"],
    ["player.markNumber(number);", ""],
    ['winners.join(" ")', '""'],
  );
  expect(score).toBe(0);
});

it.each([
  ["private readonly name", "name", 1],
  ["cards: Card[]) {", "cards: Card[], public age = 0) {", 1],
  ["private readonly name", "protected readonly name", 0],
  ["getName(): string {", "static readonly MOST = 9; #age = 0; getName = (): string => {", 0],
])("advises on a public field, where %s becomes %s", async (find, replacement, count) => {
  const { score, noteDetails } = await grade([find, replacement]);
  expect(score).toBe(100);
  expect(noteDetails.filter(({ kind }) => kind === "advice")).toHaveLength(count);
});
