import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@bingo-kit/basics/node";
import { edit, exampleWith } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { classFolder } from "../testing/class-folder.ts";
import { runKit, startKit } from "../testing/run.ts";

it("goes from a download to a gradebook, and then through marks and a regrade", async () => {
  const { cwd, args, inOut, read } = classFolder();
  const assignment = exampleWith([]);
  const grades = () => read("upload.csv").split("\r\n").slice(1, -1);

  // A run that is killed leaves nothing in the way of the next.
  const killed = startKit(args(assignment), { cwd });
  await expect
    .poll(() => existsSync(inOut("marks.csv")), { timeout: 60_000, interval: 5 })
    .toBe(true);
  killed.child.kill("SIGKILL");
  await killed.ended;

  const first = await runKit(args(assignment), { cwd });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toContain(
    "Canvas download.\n7 students: 3 graded, 1 missing, 2 unreadable, 0 error, 1 excused",
  );
  expect(first.stdout).toMatch(/Worth a look\n[^]*essay \(4\): unreadable, .*essay\.pdf/);
  expect(JSON.parse(read("results.json")).students[1]).toMatchObject({
    id: "2",
    name: "wrong",
    late: true,
    status: "graded",
    report: { score: 70 },
  });
  expect(first.stdout).not.toContain("Waiting");
  expect(grades()).toEqual(["right,1,A,10", "wrong,2,A,7", "endless,6,A,0"]);
  expect(existsSync(inOut("gradebook.csv"))).toBe(false);
  expect(read("grades.csv")).toContain("2,wrong,graded,yes,65,5,70,,,70,\r\n3,'=1+1,graded");
  expect(read("grades.csv")).toContain("4,essay,unreadable,no,,,,,,,\r\n");
  expect(read("feedback/2.html")).toContain("expected 2, got 5");
  expect(read("feedback/2.html")).toContain("countWords gives 0 for an empty text");
  expect(read("feedback/2.html")).not.toContain("expected 0, got 1");
  const feedback = await listFiles(inOut("feedback.zip"), 10);
  feedback.close();
  expect(feedback.entries.map(({ path }) => path)).toContain("wrong_LATE_2_102_feedback.zip");

  edit(inOut("marks.csv"), "2,wrong,,,", "2,wrong,5,,See me");
  edit(inOut("marks.csv"), "7,s,,,", "7,s,,0,");
  edit(join(assignment, "tests/public.ts"), '" to  be "', '"to be"');
  const marks = read("marks.csv");
  const second = await runKit([...args(assignment), "--show-hidden", "--overwrite"], { cwd });
  expect(second.stdout).toContain(
    "wrong (2): 70 -> 85; late_penalty in marks.csv: none -> 5; comment in marks.csv: none -> See me; points for skips-extra-spaces: 0 -> 20\n",
  );
  expect(second.stdout).toContain("s (7): missing -> 0; override in marks.csv: none -> 0\n");
  expect(read("marks.csv")).toBe(marks);
  expect(grades()).toEqual(["right,1,A,10", "wrong,2,A,8.5", "endless,6,A,0", "s,7,A,0"]);
  expect(read("feedback/2.html")).toMatch(/See me[^]*expected 0, got 1/);
});
