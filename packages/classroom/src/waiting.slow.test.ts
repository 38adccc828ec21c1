// When the kit is unsure, the total waits, and an import harms nothing that the kit did not write.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { GraderPool } from "@bingo-kit/grader/node";
import { RIGHT, WRONG } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { classOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const POLICY = "due: 2026-03-09 23:59\nlatePenalty: 10%\nperDay: true";
const MARKS = "id,late_penalty,override,comment,adjust,due\n";

function classWithPolicy(files) {
  const course = classOf(grader, { "out/policy.yaml": POLICY, ...files });
  return { ...course, uploaded: () => course.read("out/upload.csv").split("\r\n").slice(1, -1) };
}

function worksheet(...rows) {
  const lines = rows.map(
    ({ status = "Submitted for grading", grade = "", day = 9, comment = "" }, at) =>
      `Participant ${at + 1},P${at + 1},${status},${grade},20,"Monday, ${day} March 2026, 8:00 PM",-,"${comment}"`,
  );
  const header =
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments";
  return [header, ...lines].join("\n");
}
const workOf = (number) => `in/P${number}_${number}_assignsubmission_file/words.ts`;
const moodleWork = (...numbers) => Object.fromEntries(numbers.map((at) => [workOf(at), RIGHT]));

it("replaces only its own latest grade, until it is told to", async () => {
  const { run, write, totals, uploaded } = classWithPolicy({
    ...moodleWork(1, 2),
    "sheet.csv": worksheet({}, {}),
  });
  await run();
  write("sheet.csv", worksheet({ grade: 20 }, { grade: 20 }));
  write("out/marks.csv", `${MARKS}1,,,,-4`);
  for (const summary of [await run(), await run()]) expect(summary).not.toContain("Waiting");
  expect(totals()).toEqual([96, 100]);

  // Someone types both of these into Moodle, and 20 was once the kit's.
  write("sheet.csv", worksheet({ grade: 20 }, { grade: 12 }));
  expect(await run()).toMatch(/P1 \(1\): has 20 in Moodle[^]*has 12 .*\n.*type 60 under/);
  expect(uploaded()).toEqual([]);
  write("out/marks.csv", `${MARKS}1,,,,-4\n2,,12`);
  await run();
  expect(totals()).toEqual([null, null]);
  write("out/marks.csv", `${MARKS}1,,,,-4\n2,,60`);
  await run({ overwrite: true });
  expect(uploaded()).toEqual(["Participant 1,P1,19.2,-", "Participant 2,P2,12,-"]);
});

it("sends only its own comments, replaces nobody else's, and names one that it cannot send", async () => {
  const { run, read } = classWithPolicy({
    ...moodleWork(1, 2, 3),
    "sheet.csv": worksheet({}, { comment: "   " }, {}, { status: "No submission" }),
    "out/marks.csv": `${MARKS}1,,,Good\n2,,,Fine\n4,,,See me`,
  });
  expect(await run()).toMatch(/P2 \(2\): has a comment in Moodle[^]*P4 \(4\): no file/);
  expect(read("out/upload.csv")).not.toContain("comments");
  expect(read("out/comments.csv")).toMatch(/comments\r\nParticipant 1,P1,20,-,<p>Good<\/p>\r\n$/);
  await run({ overwrite: true });
  expect(read("out/comments.csv")).toContain("Fine");
});

it("waits on a late second attempt, and refuses a download of some of the class", async () => {
  const { run, path, write, totals } = classWithPolicy({
    ...moodleWork(1, 2, 3),
    "sheet.csv": worksheet({}, {}, {}),
  });
  await run();
  write(workOf(1), WRONG);
  write("sheet.csv", worksheet({ day: 18, status: "Submitted - 8 days 20 hours late" }, {}, {}));
  expect(await run()).toContain("an earlier download had other work of theirs");
  expect(totals()).toEqual([null, 100, 100]);

  rmSync(path("in/P3_3_assignsubmission_file"), { recursive: true });
  await expect(run()).rejects.toThrow("P3 (3)");
  write("sheet.csv", worksheet({}, {}, { status: "Reopened" }));
  await expect(run()).resolves.toContain("3 students");
});

it("names both readings of an extension, and an extension that is too early", async () => {
  const { run, totals } = classWithPolicy({
    ...moodleWork(1, 2, 3),
    "sheet.csv": worksheet({ day: 20 }, {}, { day: 10 }),
    "out/marks.csv": `${MARKS}1,,,,,4/3/2026 23:59\n2,,,,,2026-03-02\n3,,,,,3/12/2026`,
  });
  expect(await run()).toMatch(/could be 2026-04-03 or 2026-03-04[^]*before the class's/);
  expect(totals()).toEqual([null, null, 100]);
});

it("writes no upload.csv without a maximum, and says what Canvas does not give", async () => {
  const { run, path, uploaded } = classWithPolicy({
    "in/a_1_11_words.ts": RIGHT,
    "in/b_LATE_2_12_words.ts": RIGHT,
    "in/c_3_13_words.ts": RIGHT,
    "sheet.csv": "Section,Student,Words (9),ID\nA,a,,1\nA,b,,2\nA,c,N/A,3",
  });
  expect(await run()).toContain("--maximum");
  expect(existsSync(path("out/upload.csv"))).toBe(false);
  const summary = await run({ maximum: "10" });
  expect(summary).toMatch(
    /b \(2\): .*Canvas gives no time[^]*c \(3\): the platform has not assigned/,
  );
  expect(summary).not.toContain("no penalty");
  expect(uploaded()).toEqual(["a,1,A,10"]);
});

it("waits if the sandbox lacked something and points were lost", async () => {
  const lacking = 'import { hostname } from "node:os";\ntry { hostname(); } catch {}\n';
  const { run, totals } = classWithPolicy({
    [workOf(1)]: lacking + RIGHT,
    [workOf(2)]: lacking + WRONG,
    "sheet.csv": worksheet({}, {}),
  });
  expect(await run()).toMatch(/P2 \(2\): uses .*hostname, which the checks lack/);
  expect(totals()).toEqual([100, null]);
});

it("waits for a fix that it cannot place", async () => {
  const { run, path, totals } = classWithPolicy({
    ...moodleWork(1, 2),
    "sheet.csv": worksheet({}, {}),
    "out/fixes/1/words.ts": RIGHT,
    "out/fixes/P2/src/words.ts": RIGHT,
  });
  expect(await run()).toMatch(/no student has the id "P2"[^]*fixes\/1\/src\/words\.ts/);
  expect(totals()).toEqual([null, null]);
  rmSync(path("out/fixes/P2"), { recursive: true });
  await run();
  expect(totals()).toEqual([null, 100]);
});

it("refuses a comment in a code page, and leaves the file as it is", async () => {
  const marks = Buffer.from(`${MARKS}1,,,\xce\xf2\xeb\xe8\xf7\xed\xee`, "latin1");
  const { run, path } = classWithPolicy({
    ...moodleWork(1, 2),
    "sheet.csv": worksheet({}, {}),
    "out/marks.csv": marks,
  });
  await expect(run()).rejects.toThrow(/marks\.csv, line 2: .* CSV UTF-8/);
  expect(readFileSync(path("out/marks.csv"))).toEqual(marks);
});
