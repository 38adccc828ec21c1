import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { edit, exampleWith, RIGHT, WRONG } from "../testing/example.ts";
import { lendPackages, Process, REPOSITORY, runKit, runNpm } from "../testing/run.ts";
import { pathsIn } from "../testing/unzip.ts";

it("makes a workspace that checks, hints, shows a case and hands in", async () => {
  const cwd = join(temporaryFolder(), "my work");
  const checker = (command) =>
    new Process([".kit/student/dist/folder/main.js", command], { cwd }).ended;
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

  // Release 0.2.0 gave the example this version, by a method that cannot be compared with today's.
  writeFileSync(join(cwd, "handout-version.txt"), "a908fef3\n");
  expect(await grade()).toMatchObject({ handoutVersion: "a908fef3", notes: ["ignored .kit"] });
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

it.each([
  ["handout", "grid"],
  ["export", "gradescope", "grid"],
])("writes no zip under the name of another kind of file, in %s", async (...command) => {
  const cwd = temporaryFolder();
  const { status, stderr } = await runKit([...command, "--out", "grid.pdf"], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("Give a name that ends in .zip");
});

it.each([
  ["handout", ["--out", "work.zip"]],
  ["handout", ["--out", "work.html"]],
  ["start", ["work"]],
])("refuses checks that grade would refuse, in %s %j", async (command, rest) => {
  const cwd = temporaryFolder();
  const assignment = exampleWith([["tests/hidden.ts", "points: 10", "points: 15"]]);
  const { status, stderr } = await runKit([command, assignment, ...rest], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("add up to 105 points");
});

it("runs a student's code where npm could make no links to commands", async () => {
  const cwd = temporaryFolder();
  await runKit(["start", "docs/example", cwd]);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(REPOSITORY, "node_modules/tsx"), join(cwd, "node_modules/tsx"), "junction");
  writeFileSync(join(cwd, "src/main.ts"), 'const word: string = "ran"; console.log(word);');
  // The tests' own PATH leads to the kit's tsx.
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.endsWith(".bin"));
  const env = { PATH: folders.join(delimiter) };
  for (const script of [["start"], ["try", "src/main.ts"]])
    expect((await runNpm(["run", "--silent", ...script], { cwd, env })).stdout).toBe("ran\n");
});

it("gives GitHub a report with no colour codes, by the actions of the kit's own workflow", async () => {
  const cwd = temporaryFolder();
  await runKit(["start", "docs/example", cwd, "--github"]);
  lendPackages(cwd);
  const env = { CI: "true", NO_COLOR: "" };
  const { stdout } = await new Process([".kit/student/dist/folder/main.js", "test"], { cwd, env })
    .ended;
  expect(stdout).toContain("Score: 0/");
  expect(stdout).not.toContain("\u001b");

  const actionsIn = (...path) => readFileSync(join(...path), "utf8").match(/uses: .*/g);
  expect(actionsIn(cwd, ".github/workflows/checks.yml")).toEqual(
    actionsIn(REPOSITORY, ".github/workflows/test.yml"),
  );
});
