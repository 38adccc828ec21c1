import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { edit, EXAMPLE, exampleWith, RIGHT, WRONG } from "@bingo-kit/testing/example";
import { lendPackages, Process, runNpm } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { afterAll, expect, it } from "vitest";
import { gradeWork, writeWorkspace } from "../testing/workspace.ts";
import { workspaceFiles } from "./files.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

it("makes a workspace that checks, hints, shows a case and hands in", async () => {
  const cwd = await writeWorkspace(EXAMPLE);
  const checker = (command) =>
    new Process([".kit/student/dist/folder/main.js", command], { cwd }).ended;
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
  expect(await gradeWork(grader, EXAMPLE, zip)).toMatchObject({ score: 100, notes: [] });
});

it("says when work is from another version of the handout", async () => {
  const assignment = exampleWith([]);
  const cwd = await writeWorkspace(assignment);
  writeFileSync(join(cwd, "src/words.ts"), RIGHT);
  const version = readFileSync(join(cwd, "handout-version.txt"), "utf8").trim();
  const grade = () => gradeWork(grader, assignment, cwd);

  edit(join(assignment, "tests/hidden.ts"), "an empty text", "nothing");
  expect(await grade()).toMatchObject({ handoutVersion: version, notes: ["ignored .kit"] });
  edit(join(assignment, "README.md"), "Counting", "Counting the");
  expect((await grade()).notes[1]).toContain(`from version ${version} of the handout`);

  // Release 0.2.0 gave the example this version, by a method that cannot be compared with today's.
  writeFileSync(join(cwd, "handout-version.txt"), "a908fef3\n");
  expect(await grade()).toMatchObject({ handoutVersion: "a908fef3", notes: ["ignored .kit"] });
});

it("runs a student's code where npm could make no links to commands", async () => {
  const cwd = await writeWorkspace(EXAMPLE);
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
  const cwd = temporaryFolder(await workspaceFiles(EXAMPLE, { forGitHub: true }));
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
