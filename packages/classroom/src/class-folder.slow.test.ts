// What a class's folder keeps from one run to the next.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { makeZip } from "@bingo-kit/basics";
import { GraderPool } from "@bingo-kit/grader/node";
import { RIGHT, WRONG } from "@bingo-kit/testing/example";
import { unzip } from "@bingo-kit/testing/unzip";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { classOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const HEADER = "id,late_penalty,override,comment,adjust,group\n";

it("applies a fix, a void check and a group, and notices when the work changes", async () => {
  const { run, read, write, totals } = classOf(grader, {
    "in/a/words.ts": RIGHT.replace(/\}\s*$/, ""),
    "in/b/words.ts": WRONG,
    "in/c/.DS_Store": "",
  });
  await run();
  expect(totals()).toEqual([0, 70, null]);

  write("out/fixes/a/src/words.ts", RIGHT);
  write("out/marks.csv", `${HEADER}a,,,A brace,-5,\nb,,,,,pair\nc,,,,,Pair\n`);
  write("out/policy.yaml", "void: [skips-extra-spaces]");
  const second = await run();
  expect(totals()).toEqual([95, 90, 90]);
  expect(second).toContain(
    "a: 0 -> 95; fixes/a has a fix (src/words.ts); adjust in marks.csv: none -> -5;",
  );
  expect(second).toMatch(
    /b: 70 -> 90; .*void in policy.yaml: none -> skips-extra-spaces; points for skips-extra-spaces: 0 -> 20\n/,
  );
  expect(second).toContain("c: unreadable -> 90; work came in; group in marks.csv: none -> Pair;");
  expect(read("out/fixes/a/made-for.txt")).toContain(
    JSON.parse(read("out/results.json")).students[0].work,
  );
  expect(read("out/feedback/a.html")).toContain("<ins>+}");

  write("in/a/words.ts", WRONG);
  for (const summary of [await run(), await run()])
    expect(summary).toMatch(/a: the work has changed since it was fixed[^]*since it was marked/);
  expect(totals()).toEqual([null, 90, 90]);
});

it("grades only what it has no report for", async () => {
  const { run, path, write, totals } = classOf(grader, {
    "in/a/words.ts": RIGHT,
    "in/b/words.ts": WRONG,
  });
  const grade = vi.spyOn(grader, "grade");
  onTestFinished(() => grade.mockRestore());
  await run();
  expect(grade).toHaveBeenCalledTimes(2);
  write("out/marks.csv", `${HEADER}b,5`);
  await run();
  expect(grade).toHaveBeenCalledTimes(2);
  for (const name of readdirSync(path("out/store/reports")))
    write(`out/store/reports/${name}`, "{");
  await run();
  expect(grade).toHaveBeenCalledTimes(4);
  expect(totals()).toEqual([100, 65]);
});

it("replaces no file of the instructor's, and keeps what was typed into its own", async () => {
  const { run, path, read, write } = classOf(grader, {
    "in/a/words.ts": RIGHT,
    "out/grades.csv": "mine",
  });
  await expect(run()).rejects.toThrow(/grades\.csv: the kit did not write/);
  expect(readdirSync(path("out"))).toEqual(["grades.csv"]);

  rmSync(path("out/grades.csv"));
  await run();
  write("out/grades.csv", "typed");
  expect(await run()).toContain("grades.edited.csv");
  expect(read("out/grades.edited.csv")).toBe("typed");
});

it("refuses another class's download until told, and then removes the old pages", async () => {
  const { run, path, write } = classOf(grader, { "in/a/words.ts": RIGHT });
  await run();
  rmSync(path("in/a"), { recursive: true });
  write("in/b/words.ts", RIGHT);
  write("out/feedback/mine.txt", "");
  await expect(run()).rejects.toThrow(/only 0 of the 1 students.*--replace-class/);
  await run({ replaceClass: true });
  expect(readdirSync(path("out/feedback"))).toEqual(["b.html", "mine.txt"]);
});

it("gives Canvas feedback of the type that was uploaded", async () => {
  const { run, path, read } = classOf(grader, {
    "in/a_1_11_words.ts": WRONG,
    "in/b_2_12_work.zip": makeZip({ "words.ts": RIGHT }),
    "in/c_3_13_essay.pdf": "%PDF",
  });
  expect(await run()).toContain("For 1 student with no upload that can carry it");
  await unzip(path("out/feedback.zip"), path("back"));
  await unzip(path("back/b_2_12_feedback.zip"), path("back/b"));
  expect(read("back/a_1_11_feedback.ts")).toMatch(/^[^<]*Total: 70\/100\n[^<]*expected 2, got 5/);
  expect(existsSync(path("back/b/feedback.html"))).toBe(true);
});

it("gives a group one page, which shows no member's own total", async () => {
  const sheet = "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Red,\nParticipant 2,Bo,Red,\n";
  const { run, path, read, write, totals } = classOf(grader, {
    "in/Red_2_assignsubmission_file/words.ts": RIGHT,
    "sheet.csv": sheet,
  });
  write("out/marks.csv", `${HEADER}1,,13,Copied from a classmate`);
  await run({ maximum: "10" });
  expect(totals()).toEqual([13, 100]);
  await unzip(path("out/feedback.zip"), path("back"));
  const page = read("back/Red_2_assignsubmission_file/feedback.html");
  expect(page).toContain("total is in the gradebook");
  expect(page).not.toMatch(/Total: |13 points|Copied/);
  expect(["1", "2"].map((id) => read(`out/feedback/${id}.html`).includes("Copied"))).toEqual([
    true,
    false,
  ]);
});

it("follows a Brightspace student from their roster's id to their download's", async () => {
  const upload = (owner) => `in/${owner} - Mar 9, 2026 803 PM - words.ts`;
  const rows = ["#501,Day,Zoe", "#502,Fox,Al", "#503,Lee,Ann", "#504,Lee,Ann"];
  const { run, write, totals } = classOf(grader, {
    [upload("21-9 - Zoe Day")]: RIGHT,
    [upload("23-9 - Ann Lee")]: RIGHT,
    "sheet.csv": `OrgDefinedId,Last Name,First Name,Lab Points Grade\n${rows.join(",\n")},`,
    "out/marks.csv": `${HEADER}#502,,0\n23,10,,,,lee\n#504,,,,,lee`,
  });
  expect(await run({ maximum: "10" })).not.toContain("give it and its owners one group");
  expect(totals()).toEqual([100, 90, 0, null, 90]);
  write(upload("22-9 - Al Fox"), RIGHT);
  expect(await run({ maximum: "10" })).toContain(
    "Al Fox (22): the work has changed since it was marked",
  );
});

it("waits where the policy calls work late and Moodle does not", async () => {
  const rows = ["1,Ada,Submitted", "2,Bo,Submitted - 1 hour late"];
  const { run, totals } = classOf(grader, {
    "in/Ada_1_assignsubmission_file/words.ts": RIGHT,
    "in/Bo_2_assignsubmission_file/words.ts": RIGHT,
    "out/policy.yaml": "due: 2026-03-08\nlatePenalty: 10",
    "sheet.csv": `Identifier,Full name,Status,Grade,Last modified (submission)\n${rows.map((row) => `Participant ${row},,"Monday, 9 March 2026, 8:03 PM"\n`).join("")}`,
  });
  expect(await run({ maximum: "10" })).toContain(
    "Ada (1): is late by policy.yaml, but not by the platform",
  );
  expect(totals()).toEqual([null, 90]);
});

it("heeds a Moodle worksheet's groups, lateness, drafts and locks", async () => {
  const rows = [
    "1,Ada,Submitted for grading - 1 day 2 hours late,Red,,10,Yes",
    "2,Bo,Submitted for grading - 1 day 2 hours late,Red,,10,No",
    "3,Cy,Draft (not submitted),Blue,,10,Yes",
  ];
  const { run, path, read } = classOf(grader, {
    "in/Red_3_assignsubmission_file/words.ts": RIGHT,
    "in/Blue_1_assignsubmission_file/words.ts": WRONG,
    "out/policy.yaml": "latePenalty: 10%\nperDay: true",
    "sheet.csv": `Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed\n${rows.map((row) => `Participant ${row}\n`).join("")}`,
  });
  expect(await run({ maximum: "10" })).toMatch(
    /Waiting: 1 total[^]*Cy \(3\): is a draft[^]*Worth a look\n +Bo \(2\): the platform has locked/,
  );
  expect(read("out/upload.csv")).toBe("Identifier,Full name,Grade\r\nParticipant 1,Ada,8\r\n");
  await unzip(path("out/feedback.zip"), path("back"));
  expect(read("back/Red_3_assignsubmission_file/feedback.html")).toContain("Feedback for Red");
});

it("grades the latest of Canvas's uploads, and no empty one", async () => {
  const { run, read } = classOf(grader, {
    "in/a_1_101_words.ts": WRONG,
    "in/a_1_109_work.zip": makeZip({ "src/words.ts": RIGHT }),
    "in/b_2_102_work.zip": makeZip({ "src/words.ts": WRONG }),
    "in/b_2_108_words.ts": RIGHT,
    "in/c_3_103_words.ts": 'export * from "./part-1"; import "./part-2";',
    "in/c_3_104_part-1.ts": RIGHT,
    "in/c_3_105_part-2.ts": "export {};",
    "in/d_4_106_words.ts": "",
  });
  const summary = await run();
  const { students } = JSON.parse(read("out/results.json"));
  expect(students.map(({ total, status }) => total ?? status)).toEqual([
    100,
    100,
    100,
    "unreadable",
  ]);
  expect(summary).toContain("a (1): ignored words.ts, a second candidate");
});
