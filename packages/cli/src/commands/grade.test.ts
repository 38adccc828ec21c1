import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { exampleWith } from "@bingo-kit/testing/example";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { describe, expect, it } from "vitest";
import { runKit, startKit } from "../testing/run.ts";

const RIGHT = readFileSync(join(REPOSITORY, "solutions/grid/src/Bingo.ts"), "utf8");

describe("grade", () => {
  it("gives full marks and exit 0, as JSON alone", async () => {
    const { status, stdout, stderr } = await runKit(["grade", "grid", "solutions/grid", "--json"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject({
      formatVersion: 1,
      assignment: "grid",
      score: 100,
      maxScore: 100,
      notes: [],
      manual: [],
    });
  });

  it("tells a starter where to begin, and on which line", async () => {
    const { status, stdout } = await runKit(["grade", "grid", "assignments/grid/starter"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/at src\/Bingo\.ts:\d+ +throw new Error/);
    expect(stdout).toContain("Score: 0/100\nBegin with task 1: fillCard");
  });

  it("shows the card, both values and a question, and leaves out hidden checks", async () => {
    const wrong = RIGHT.replace("fromLeft === 0 || fromRight === 0", "fromLeft === 0");
    const file = join(temporaryFolder({ "Bingo.ts": wrong }), "Bingo.ts");
    const { stdout } = await runKit(["grade", "grid", file, "--public"]);
    expect(stdout).toMatch(
      / X +23 +37 +46 +70\n +expected DIAGONAL \(3\), got NO_WIN \(0\)\n.*\?\n/,
    );
    expect(stdout).toMatch(/Another \d+ points are in hidden checks/);
    expect(stdout).not.toContain("(hidden)");
  });

  it.each([
    [["grid", "no such folder"], "no such folder: no such file or folder"],
    [["gird", "."], "Give fields, grid, objects"],
  ])("refuses %j with exit 2", async (args, message) => {
    const ended = await runKit(["grade", ...args]);
    expect(ended).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it("keeps watching through a syntax error, an endless loop and saves by renaming", async () => {
    const folder = temporaryFolder({ "src/Bingo.ts": "export function (" });
    const kit = startKit(["grade", "grid", folder, "--public", "--watch"]);
    const seen = (text) => expect.poll(() => kit.stdout, { timeout: 60_000 }).toContain(text);
    const save = (text) => {
      writeFileSync(join(folder, "src/Bingo.tmp"), text);
      renameSync(join(folder, "src/Bingo.tmp"), join(folder, "src/Bingo.ts"));
    };

    await seen("has a syntax error");
    save(RIGHT.replace("picks.push(ball);", "while (true);"));
    await seen("did not finish");
    save(RIGHT);
    await seen("Score: 78/78");
  });
});

it("takes a check that breaks as the kit's fault, not the student's", async () => {
  const broken = exampleWith([["tests/hidden.ts", 'expectCount(context, "", 0)', "oops()"]]);
  const { status, stdout } = await runKit(["grade", broken, join(broken, "solution"), "--json"]);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).checks[2]).toMatchObject({ id: "counts-nothing", status: "error" });
});

it("lets checks use Node's modules and print, with standard output still JSON alone", async () => {
  const printing = 'import { format } from "node:util";\nconsole.log(format("%d!", 7));\nexport';
  const folder = exampleWith([["tests/hidden.ts", "export", printing]]);
  const { stdout, stderr } = await runKit(["grade", folder, join(folder, "solution"), "--json"]);
  expect([JSON.parse(stdout).score, stderr]).toEqual([100, "7!\n"]);
});

it("grades with no checks whose total is wrong", async () => {
  const broken = exampleWith([["tests/public.ts", "points: 65", "points: 15"]]);
  const { status, stderr } = await runKit(["grade", broken, join(broken, "solution")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("add up to 50 points")]);
});
