// Release 0.1.0 graded this class, and two markers marked it at its desk.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { unzip } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { startDesk } from "./testing/desk.ts";
import { runKit } from "./testing/run.ts";

const FIXTURE = join(import.meta.dirname, "../fixtures/release-0.1.0/marked-class.zip");
/** The sixth waits, as its markers disagree. */
const TOTALS = [110, 88, 105, 85.6, 87, null, 13, 50];
const FROM_THE_DESK = [
  "rubric.yaml",
  "marks/marker a.json",
  "marks/marker b.json",
  "fixes/s3/src/words.ts",
];
const KEPT = [...FROM_THE_DESK, "policy.yaml", "marks.csv", "upload.csv", "gradebook.csv"];
/** The kit's wording and its cautions may improve, so these fields keep only their types. */
const FREE_TO_CHANGE = ["message", "notes", "doubts", "warnings", "needsPerson", "costOfError"];

function parseExpected(json) {
  return JSON.parse(json, (key, value) =>
    FREE_TO_CHANGE.includes(key) ? expect.any(value.constructor) : value,
  );
}

async function markedClass() {
  const cwd = temporaryFolder();
  await unzip(FIXTURE, cwd);
  const folder = join(cwd, "graded");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const files = KEPT.map(read);
  const results = parseExpected(read("results.json"));
  const expectNothingLost = () => {
    const written = JSON.parse(read("results.json"));
    expect(written.students.map(({ total }) => total)).toEqual(TOTALS);
    expect(written).toMatchObject(results);
    for (const [at, name] of KEPT.entries()) expect(read(name), name).toBe(files[at]);
    expect(read("feedback/s1.html")).toMatch(/A clear name[^]*Naïve, but &lt;right/);
    expect(read("feedback/s2.html")).toContain("Good effort, café and all.");
    expect(read("feedback/s3.html")).toMatch(/A brace was missing[^]*<ins>/);
  };
  return { cwd, folder, expectNothingLost };
}

it("opens a released class at the desk, without its download or its assignment", async () => {
  const { cwd, folder, expectNothingLost } = await markedClass();
  for (const name of ["assignment", "download.zip", "graded/feedback"])
    rmSync(join(cwd, name), { recursive: true });
  const { post } = await startDesk(folder, "Marker A");
  expect((await post("write", {})).status).toBe(200);
  expectNothingLost();
});

it("grades a released class again, and moves no grade", async () => {
  const { cwd, expectNothingLost } = await markedClass();
  const args = "assignment download.zip --out graded --gradebook blackboard.csv --jobs 1";
  const { status, stdout } = await runKit(["grade-class", ...args.split(" ")], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("no grade has moved")]);
  expectNothingLost();
});

it("converts what an old release read as Windows-1252, once, and keeps the original", async () => {
  const { cwd, folder, expectNothingLost } = await markedClass();
  const path = join(folder, "marks.csv");
  const original = Buffer.from(readFileSync(path, "utf8").slice(1), "latin1");
  writeFileSync(path, original);
  const args =
    "grade-class assignment download.zip --out graded --gradebook blackboard.csv --jobs 1";
  expect((await runKit(args.split(" "), { cwd })).stdout).toContain("converted from Windows-1252");
  expectNothingLost();
  expect(readFileSync(`${path}.windows-1252`)).toEqual(original);
  writeFileSync(path, original);
  expect((await runKit(args.split(" "), { cwd })).stderr).toContain("CSV UTF-8");
});
