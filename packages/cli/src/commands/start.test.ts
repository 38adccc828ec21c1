import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { edit, exampleWith, RIGHT, WRONG } from "../testing/example.ts";
import { lendPackages, Process, runKit } from "../testing/run.ts";
import { pathsIn } from "../testing/unzip.ts";

it("makes a workspace that checks, hints, shows a case and hands in", async () => {
  const cwd = join(temporaryFolder(), "my work");
  const checker = (command) => new Process([".kit/workspace/dist/main.js", command], { cwd }).ended;
  expect((await runKit(["start", "docs/example", cwd])).status).toBe(0);
  lendPackages(cwd);

  writeFileSync(join(cwd, "src/words.ts"), WRONG);
  expect(await checker("test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("expected 2, got 5"),
  });
  expect((await checker("hint")).stdout).toContain("What separates one word from the next?");
  expect((await checker("case")).stdout).toMatch(/Running failing-case[^]*5/);

  writeFileSync(join(cwd, "src/words.ts"), RIGHT);
  expect((await checker("submit")).stdout).not.toContain("Warning");
  const zip = join(cwd, "word-count-submission.zip");
  const { stdout } = await runKit(["grade", "docs/example", zip, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ score: 100, notes: [] });
});

it("says when work is from another version of the handout", async () => {
  const [cwd, assignment] = [temporaryFolder(), exampleWith([])];
  await runKit(["start", assignment, cwd]);
  writeFileSync(join(cwd, "src/words.ts"), RIGHT);
  const version = readFileSync(join(cwd, "handout-version.txt"), "utf8").trim();
  const grade = async () => JSON.parse((await runKit(["grade", assignment, cwd, "--json"])).stdout);

  edit(join(assignment, "tests/hidden.ts"), "an empty text", "nothing");
  expect(await grade()).toMatchObject({ handoutVersion: version, notes: ["ignored .kit"] });
  edit(join(assignment, "README.md"), "Counting", "Counting the");
  expect((await grade()).notes[1]).toContain(`from version ${version} of the handout`);
});

it("never writes into a folder that holds something", async () => {
  const folder = temporaryFolder({ "src/Bingo.ts": "my work" });
  const { status, stderr } = await runKit(["start", "grid", folder]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("not empty") });
  expect(readFileSync(join(folder, "src/Bingo.ts"), "utf8")).toBe("my work");
  expect(existsSync(join(folder, "README.md"))).toBe(false);
});

it("zips the same files as a handout", async () => {
  const cwd = temporaryFolder();
  await runKit(["start", "grid", "work"], { cwd });
  await runKit(["handout", "grid", "--out", "grid.zip"], { cwd });
  const paths = await pathsIn(join(cwd, "grid.zip"));
  expect(paths).toEqual(await pathsIn(join(cwd, "work")));
  expect(paths).toEqual(expect.arrayContaining([".gitignore", ".kit", "bingo.in"]));
});
