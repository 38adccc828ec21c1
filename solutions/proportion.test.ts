// What whole programs earn, at both ends. The seeded mistakes cover one slip at a time.
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const grade = async (id, ...edits) => grader.grade(...(await edited(id, edits)));
const statusOf = ({ checks }, wanted) => checks.find(({ id }) => id === wanted).status;

it.each([
  ["1", "console.log(1); return [1];", 'playGame([]); printCard([]); console.log("horizontal 1");'],
  ["0", "return [];", 'printCard([]); console.log("horizontal vertical diagonal");'],
])("gives constants next to nothing, where checkForWin is always %s", async (win, play, main) => {
  const [assignment] = await edited("grid", []);
  const text = `export const fillCard = (path: string): number[][] => [];
    export const printCard = (card: number[][]) => console.log("B I N G O");
    export const checkForWin = (card: number[][]) => ${win};
    export function playGame(card: number[][]): number[] { ${play} }
    export function main() { ${main} }`;
  const { score } = await grader.grade(assignment, { files: { "src/Bingo.ts": text }, notes: [] });
  expect(score).toBeLessThanOrEqual(15);
});

it("reads a count on a line of its own, before a farewell with a digit", async () => {
  const summary = [
    " after ${picks.length} picks.`",
    "\\nPicks:\\n${picks.length}\\nBye from CS101`",
  ];
  expect((await grade("grid", summary)).score).toBe(100);
});

it("charges too many balls beside a wrong setter", async () => {
  const { checks } = await grade(
    "fields",
    ["DRAWS = 25", "DRAWS = 30"],
    ["setiNum3(0)", "setiNum2(0)"],
  );
  expect(checks.flatMap(({ mistake }) => mistake ?? [])).toEqual(["wrong-field", "draw-count"]);
});

it.each([
  [
    "grid",
    ["return picks;", "return picks.sort();"],
    ["let rowSum = 0;", "$& if (card.flat().includes(0)) return 1;"],
    "not-random",
  ],
  [
    "fields",
    ["draw < DRAWS", "$& && !Bingo.gameCard.gotBingo()"],
    ["return hasRow", "$& || this.bNum1 + this.bNum5 + this.oNum1 + this.oNum5 === 0"],
    "wrong-field",
  ],
  [
    "objects",
    ["for (const card of this.cards) {", "if (this.isWinner()) return; $&"],
    ["!this.isMarked(row, column)", "column > 0 && $&"],
    "several-cards",
  ],
])("gives two mistakes in %s no hint of a third", async (id, first, second, third) => {
  const { checks, score } = await grade(id, first, second);
  expect(score).toBeLessThan(100);
  expect(checks.map(({ mistake }) => mistake)).not.toContain(third);
});

it.each([
  ["isWinner(): boolean {", ["keeps-name-and-cards", "marks-all-cards"]],
  [
    "isMarked(row: number, column: number): boolean {",
    ["counts-from-zero", "keeps-marked-numbers"],
  ],
])("keeps the other methods' points when %s hangs", async (opening, kept) => {
  const report = await grade("objects", [opening, "$& for (;;);"]);
  expect(kept.map((id) => statusOf(report, id))).toEqual(kept.map(() => "passed"));
});

it("shows the fewest calls that a generated game needs to fail", async () => {
  const { checks } = await grade("objects", ["= true;", "= !this.marks[row][column];"]);
  const { failure } = checks.find(({ id }) => id === "keeps-its-own-marks");
  expect(failure.input).toMatch(/numbers called: (\d+) \1$/);
});
