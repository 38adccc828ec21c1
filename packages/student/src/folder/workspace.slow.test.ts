import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { edit } from "@bingo-kit/testing/example";
import { Process, runNpm } from "@bingo-kit/testing/process";
import { builtIn, REPOSITORY } from "@bingo-kit/testing/repository";
import { pathsIn } from "@bingo-kit/testing/unzip";
import { afterAll, expect, it } from "vitest";
import { gradeWork, writeWorkspace } from "../testing/workspace.ts";
import { workspaceFiles } from "./files.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

it("takes a student from the handout to a graded zip", async () => {
  const cwd = await writeWorkspace(builtIn("fields"));
  const npm = (script, input?) => runNpm(["run", "--silent", script], { cwd, input });
  const zip = join(cwd, "fields-submission.zip");
  expect((await npm("test")).stderr).toContain("Run npm install first");
  expect((await runNpm(["install", "--prefer-offline", "--no-audit"], { cwd })).status).toBe(0);

  // A copy beside the real file is not what `npm start` runs, so it earns nothing.
  const copy = join(cwd, "src/BingoCard copy.ts");
  cpSync(join(REPOSITORY, "solutions/fields/src/BingoCard.ts"), copy);
  const untouched = await npm("test");
  expect(untouched.status).toBe(1);
  expect(untouched.stdout).toMatch(/18 points are in hidden checks\.\n\nFirst thing to fix\n✗ 1/);
  rmSync(copy);
  expect((await npm("hint")).stdout).toMatch(/^Task 1.*Hint 1 of 2[^]*again/s);
  expect((await npm("hint")).stdout).toContain("Hint 2 of 2");
  expect((await npm("submit")).stdout).toMatch(/Warning: .* fails .*\nWarning: .*PSEUDOCODE\.md/);

  const withWords = (script, ...words) =>
    runNpm(["run", "--silent", script, "--", ...words], { cwd });
  expect((await withWords("hint", "3")).stdout).toMatch(/^Task 3.*Hint 1 of 2/s);
  expect((await withWords("test", "2")).stdout.match(/Fix task 1 first/g)).toHaveLength(4);
  for (const [script, word] of [
    ["test", "8"],
    ["hint", "three"],
    ["submit", "1"],
  ]) {
    expect(await withWords(script, word)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Usage"),
    });
  }

  const watch = new Process([".kit/student/dist/folder/main.js", "watch"], { cwd });
  const seen = (text) => expect.poll(() => watch.stdout, { timeout: 60_000 }).toContain(text);
  await seen("Score: 0/");
  writeFileSync(join(cwd, "src/Bingo.ts"), 'export const won: number = "yes";\n');
  await seen("(TS2322)\n      at src/Bingo.ts:1");
  const compiler = await new Process(["node_modules/typescript/bin/tsc"], { cwd }).ended;
  expect(compiler.stdout.match(/TS\d+/g)).toEqual(watch.stdout.match(/TS\d+/g).slice(0, 2));
  for (const path of ["src", "PSEUDOCODE.md"]) {
    cpSync(join(REPOSITORY, "solutions/fields", path), join(cwd, path), { recursive: true });
  }
  await seen("All public checks pass. Read");

  expect((await npm("test")).status).toBe(0);
  expect((await npm("start", "1\n2\n")).stdout).toMatch(/Games won: \d/);
  expect((await npm("submit")).stdout).not.toContain("Warning");
  expect(await pathsIn(zip)).toEqual([
    "PSEUDOCODE.md",
    "handout-version.txt",
    "src/Bingo.ts",
    "src/BingoCard.ts",
  ]);
  expect(await gradeWork(grader, builtIn("fields"), zip)).toMatchObject({ score: 100, notes: [] });

  // The case prints on real Node what the check saw in the sandbox: the same random card and typing.
  edit(join(cwd, "src/Bingo.ts"), "answer === YES", "answer !== YES");
  const [, inSandbox, onNode] =
    /Your output:\n([^]*)\nRunning failing-case.*\n([^]*)main gave/.exec(
      (await npm("case")).stdout,
    );
  expect(onNode).toMatch(/^ +B +I +N +G +O\n[^]*Play again/);
  expect(onNode.split(/\s+/)).toEqual(inSandbox.replace(/^ +> ?/gm, "").split(/\s+/));
  edit(join(cwd, "src/Bingo.ts"), "answer !== YES", "answer === YES");

  // An update changes the handout, and none of the work.
  const finished = readFileSync(join(cwd, "src/Bingo.ts"), "utf8");
  writeFileSync(join(cwd, "README.md"), "the first version");
  const update = await workspaceFiles(builtIn("fields"), { isUpdate: true });
  for (const [path, content] of Object.entries(update))
    writeFileAtomically(join(cwd, path), content);
  expect(readFileSync(join(cwd, "README.md"), "utf8")).toContain("# Bingo with 25 fields");
  expect(readFileSync(join(cwd, "src/Bingo.ts"), "utf8")).toBe(finished);

  // A helper may share its name with one of the assignment's files.
  const card = join(cwd, "src/BingoCard.ts");
  const helper = readFileSync(card, "utf8").replace("./Random", "../Random");
  mkdirSync(join(cwd, "src/parts"));
  writeFileSync(join(cwd, "src/parts/BingoCard.ts"), helper);
  writeFileSync(card, 'export * from "./parts/BingoCard";\n');
  expect((await npm("test")).status).toBe(0);
});
