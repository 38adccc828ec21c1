// What grade-class does with awkward downloads, broken checks and a full disk.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { DOWNLOAD } from "@bingo-kit/testing/canvas-class";
import { exampleWith, RIGHT } from "@bingo-kit/testing/example";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { classFolder } from "../testing/class-folder.ts";
import { runKit } from "../testing/run.ts";

it("keeps a pending total out of the gradebook, and a broken check out of any grade", async () => {
  const { cwd, args, read } = classFolder();
  const assignment = exampleWith([
    [
      "assignment.json",
      '"tasks"',
      '"manual": [{ "id": "style", "file": "src/words.ts", "maxPoints": 10 }], "tasks"',
    ],
    ["tests/words.ts", '"empty-words"', '"undeclared"'],
  ]);
  expect((await runKit(args(assignment), { cwd })).status).toBe(2);
  expect(read("grades.csv")).toContain(
    "1,right,graded,no,95,5,100,,,,pending,\r\n2,wrong,error,yes,,,,",
  );
  expect(read("upload.csv")).toBe("Student,ID,Section,Words (9)\r\n");
});

it.skipIf(process.platform === "win32")("keeps the marks when the disk is nearly full", () => {
  const marks = `id,name,late_penalty,override,comment\n1,a,,,${"well done ".repeat(200)}\n`;
  const cwd = temporaryFolder({
    "download.zip": DOWNLOAD,
    "out/marks.csv": marks,
    "out/policy.yaml": "",
  });
  const kit = [process.execPath, join(REPOSITORY, "packages/cli/bin.js")];
  const args = ["grade-class", exampleWith([]), "download.zip", "--out", "out", "--jobs", "1"];
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; exec "$@"', "sh", ...kit, ...args],
    { cwd },
  );
  expect([status, String(stderr)]).toEqual([
    2,
    expect.stringMatching(/marks\.csv: the disk has no room/),
  ]);
  expect(readdirSync(join(cwd, "out"))).toEqual(["marks.csv", "policy.yaml"]);
  expect(readFileSync(join(cwd, "out/marks.csv"), "utf8")).toBe(marks);
});

it("gives every student a safe file name, and does not grade its own output", async () => {
  const cwd = temporaryFolder({
    "class/con/words.ts": RIGHT,
    "class/a.zip": makeZip({ "words.ts": RIGHT }),
  });
  const args = ["grade-class", exampleWith([]), "class", "--out", "class/out", "--jobs", "1"];
  await runKit(args, { cwd });
  expect((await runKit(args, { cwd })).stdout).toMatch(
    /2 students: 2 graded[^]*no grade has moved/,
  );
  expect(readdirSync(join(cwd, "class/out/feedback")).sort()).toEqual(["a.html", "con-.html"]);
});

it("refuses to write over another assignment's results", async () => {
  const { cwd } = classFolder();
  await runKit(["sample-class", exampleWith([]), "--out", ".", "--students", "20", "--jobs", "1"], {
    cwd,
  });
  const sample = join(cwd, "generated-word-count-results");
  const { status, stderr } = await runKit(
    ["grade-class", "grid", "download.zip", "--out", sample],
    { cwd },
  );
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringContaining('marks of "word-count"'),
  });
  expect(readFileSync(join(sample, "grades.csv"), "utf8")).toMatch(
    /generated13,unreadable[^]*generated07,missing/,
  );
});
