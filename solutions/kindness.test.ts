// What the grader does to be kind, on the real assignments. Each is a small edit to the reference.
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const grade = async (id, edits) => grader.grade(...(await edited(id, edits)));
const OPENING = "const picks: number[] = [];";

it("runs a class's method that fills a table", async () => {
  const report = await grade("grid", [
    ["Math.floor(Math.random() * BALLS) + 1", "all[Math.floor(Math.random() * all.length)]"],
    ["", "const all: number[] = [];"],
    ["", "class Setup { static fill() { for (let n = 1; n <= BALLS; n++) all.push(n); } }"],
    ["", "Setup.fill();"],
  ]);
  expect(report).toMatchObject({ score: 100, noteDetails: [{ kind: "advice" }] });
});

it("charges a wrong function the same behind a re-export", async () => {
  const opening = "export function checkForWin(card: number[][]): number {";
  const inOneFile = await grade("grid", [[opening, "$& return 0;"]]);
  const [assignment, { files }] = await edited("grid", [
    ["export function checkForWin", "export function unused"],
    ["", 'import { checkForWin } from "./wins";\nexport { checkForWin };'],
  ]);
  files["src/wins.ts"] = `${opening} return 0; }`;
  const reexported = await grader.grade(assignment, { files, notes: [] });
  expect([inOneFile.score, reexported.score]).toEqual([73, 73]);
});

it("counts no code that was left out against a constraint", async () => {
  const tryOut = "for (const ball of [1, 2]) console.log(ball, new BingoCard().gotBingo());";
  expect((await grade("fields", [["", tryOut]])).score).toBe(100);
});

it("charges a misspelt method as it does a wrong letter case", async () => {
  const { score, notes } = await grade("objects", [["play(", "paly("]]);
  expect([score, notes]).toEqual([95, ["took paly for play"]]);
});

it("stops a program that catches running out of memory, by a count", async () => {
  const hog = "for (const a = []; card; ) try { a.push(new Array(1e5).fill(1)); } catch {}";
  const { checks } = await grade("grid", [[OPENING, `$& ${hog}`]]);
  expect(checks.find(({ points }) => points === 0).message).toContain("out of memory");
  expect(checks.filter(({ backstop }) => backstop)).toEqual([]);
});

it("gives a few notes of a kind, and how many more there are", async () => {
  const flood = "for (let i = 0; i < 200; i++) try { (process as never)[`k${i}`]; } catch {}";
  const { notes, unsupported } = await grade("grid", [[OPENING, `$& ${flood}`]]);
  expect([unsupported.length, notes.slice(5)]).toEqual([5, ["and 195 more like that"]]);
});
