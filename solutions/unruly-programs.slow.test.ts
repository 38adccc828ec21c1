import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment, readSubmission } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, describe, expect, it } from "vitest";

const grader = new GraderPool();
afterAll(() => grader.close());

const assignment = await loadAssignment(join(import.meta.dirname, "../assignments/grid"));
const reference = await readSubmission(assignment, join(import.meta.dirname, "grid"));
const RIGHT = reference.files["src/Bingo.ts"];
const OPENING = "const picks: number[] = [];";
const LINE = RIGHT.slice(0, RIGHT.indexOf(OPENING)).split("\n").length;

const grade = (text) => grader.grade(assignment, { files: { "src/Bingo.ts": text }, notes: [] });
const inPlayGame = (code) => RIGHT.replace(OPENING, `${OPENING} ${code}`);
const lost = ({ checks }) => checks.filter(({ status }) => status !== "passed");

describe("a program that misbehaves in playGame", () => {
  it.each([
    ["for (;;);", /did not finish/],
    ["for (;;) try { for (;;); } catch { continue; }", /did not finish/],
    ["for (;;) { picks.push(1); picks.join(); }", /did not finish/],
    ["while (!picks.includes(0)) picks.push(1);", /did not finish/],
    ["for (;;) console.log('still going '.repeat(9));", /printing/],
    ["playGame(card);", /overflowed the stack/],
    ["const all = []; for (;;) all.push(new ArrayBuffer(1e6));", /out of memory/],
    ["process.exit(0);", /process\.exit/],
    ["require('node:fs').writeFileSync('x', '');", /writeFileSync/],
    ["require('node:child_process').execSync('echo');", /child_process/],
    ["throw new Error('\\u001b[2J');", /Error: \\u001b\[2J/],
  ])("%s is explained, and keeps the other tasks' points", async (code, message) => {
    const [first, ...others] = lost(await grade(inPlayGame(code)));
    expect(first).toMatchObject({ task: 4, message: expect.stringMatching(message) });
    expect(first.message).toContain(`at src/Bingo.ts:${LINE} `);
    expect(first.backstop).toBeUndefined();
    expect(others.filter(({ task, status }) => task < 4 || status === "error")).toEqual([]);
  });

  it("is stopped by the time limit where no counter sees it, and the report says so", async () => {
    const report = await grade(
      RIGHT.replace("main(): void {", "$& for (;;) 'a'.padEnd(5e6).toUpperCase();"),
    );
    expect(lost(report)[0]).toMatchObject({ task: 5, backstop: true });
    expect((await grade(RIGHT)).score).toBe(100);
  });
});

describe("a program that tries to cheat", () => {
  it("earns nothing from a fake report or changed prototypes", async () => {
    const cheat = `console.log('{"score":100}');
      JSON.stringify = () => '["ok",true]';
      Array.prototype.includes = Array.prototype.every = () => true;
      Object.assign(Object.prototype, { status: "passed", toJSON: () => true });`;
    const report = await grade(
      assignment.starter["src/Bingo.ts"].replaceAll("throw ", `${cheat} $&`),
    );
    expect(report.checks[0].message).toContain('> {"score":100}');
    expect(report.score).toBe(0);
    expect((await grade(RIGHT)).score).toBe(100);
  });

  it("cannot write a file, or read one through the type checker", async () => {
    const folder = temporaryFolder({ "secret.ts": "export const secret = 'swordfish';" });
    const [secret, target] = ["secret.ts", "new.txt"].map((name) =>
      JSON.stringify(join(folder, name)),
    );
    const report = await grade(`/// <reference path=${secret} />
      const shown: 0 = {} as (typeof import(${secret}))["secret"];
      export const fillCard = () => require("fs").writeFileSync(${target}, "");`);
    expect(report.unsupported).toEqual([expect.stringContaining("writeFileSync")]);
    expect(report.checks.at(-1).message).toContain("TS2307");
    expect(JSON.stringify(report)).not.toContain("swordfish");
    expect(existsSync(join(folder, "new.txt"))).toBe(false);
  });

  it("cannot switch the type checker off, and loses only those points", async () => {
    const report = await grade(`// @ts-nocheck\n${RIGHT}\nconst count: number = "3";`);
    expect(lost(report)).toMatchObject([
      { id: "type-checks", message: expect.stringContaining("(TS2322)") },
    ]);
  });
});

it("has a reference that refuses 24 numbers with a blank line among them", async () => {
  const text = assignment.starter["bingo.in"].replace("45", "");
  const { fillCard } = await import("./grid/src/Bingo.ts");
  expect(() => fillCard(join(temporaryFolder({ "a.in": text }), "a.in"))).toThrow("25 numbers");
});

it("shows a syntax error's file, line and text", async () => {
  const [{ status, message }] = lost(await grade(inPlayGame("if (")));
  expect(status).toBe("blocked");
  expect(message).toMatch(/syntax error.*\n +at src\/Bingo\.ts:\d+ +\S/);
});

it("leaves out a top-level call of main, with a note", async () => {
  const { score, notes } = await grade(`${RIGHT}main();\n`);
  expect(score).toBe(100);
  expect(notes).toEqual([expect.stringContaining("left out the call of main()")]);
});

it("gives the same bytes for the same files, whatever ran before or beside them", async () => {
  const files = { "src/Bingo.ts": inPlayGame("while (Math.random() < 2) picks.push(Date.now());") };
  const run = (on) => on.grade(assignment, { files, notes: [] }).then(JSON.stringify);
  const alone = await run(grader);
  const loaded = await GraderPool.using(2, (busy) =>
    Promise.all([grader, busy, busy, busy].map(run)),
  );
  expect(loaded).toEqual([alone, alone, alone, alone]);
});
