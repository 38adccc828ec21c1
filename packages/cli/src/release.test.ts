// The fixtures were written by the first release. Never write them again with a later one.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/files/testing";
import ts from "typescript";
import { expect, it } from "vitest";
import { REPOSITORY, runKit } from "./testing/run.ts";
import { unzip } from "./testing/unzip.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures/version-1");

async function releasedFolder() {
  const cwd = temporaryFolder();
  cpSync(FIXTURES, cwd, { recursive: true });
  for (const name of ["assignment", "graded"])
    await unzip(join(cwd, `${name}.zip`), join(cwd, name));
  return cwd;
}

it("still exports every released name from its entry point", () => {
  const released = JSON.parse(readFileSync(join(FIXTURES, "exports.json"), "utf8"));
  const options = {
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.ReactJSX,
    noLib: true,
    types: [],
  };
  const fileOf = (entry) =>
    ts.resolveModuleName(entry, join(REPOSITORY, "index.ts"), options, ts.sys).resolvedModule
      .resolvedFileName;
  const program = ts.createProgram(Object.keys(released).map(fileOf), options);
  const checker = program.getTypeChecker();

  for (const [entry, names] of Object.entries(released)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
    const exported = checker.getExportsOfModule(module).map(({ name }) => name);
    expect(exported, entry).toEqual(expect.arrayContaining(names));
  }
});

it("verifies a released assignment folder, and grades a released hand-in", async () => {
  const cwd = await releasedFolder();
  expect((await runKit(["verify", "assignment", "--jobs", "1"], { cwd })).status).toBe(0);
  const { stdout } = await runKit(["grade", "assignment", "hand-in.zip", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ formatVersion: 1, score: 100, notes: [] });
});

it("opens a released graded folder with all that was typed into it", async () => {
  const cwd = await releasedFolder();
  const read = (name) => readFileSync(join(cwd, "graded", name), "utf8");
  const kept = () => ["marks.csv", "gradebook.csv"].map(read);
  const [files, results] = [kept(), JSON.parse(read("results.json"))];

  const args = "grade-class assignment download.zip --out graded --gradebook canvas.csv --jobs 1";
  const { status, stdout } = await runKit(args.split(" "), { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("no grade has moved")]);
  expect(kept()).toEqual(files);
  expect(JSON.parse(read("results.json"))).toMatchObject(results);
});
