// The fixtures were written by the first release. Never write them again with a later one.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { unzip } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { runKit } from "./testing/run.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures/version-1");

async function releasedFolder() {
  const cwd = temporaryFolder();
  cpSync(FIXTURES, cwd, { recursive: true });
  for (const name of ["assignment", "graded"])
    await unzip(join(cwd, `${name}.zip`), join(cwd, name));
  return cwd;
}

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
  const files = kept();
  const results = JSON.parse(read("results.json"));

  const args = "grade-class assignment download.zip --out graded --gradebook canvas.csv --jobs 1";
  const { status, stdout } = await runKit(args.split(" "), { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("no grade has moved")]);
  expect(kept()).toEqual(files);
  expect(JSON.parse(read("results.json"))).toMatchObject(results);
});
