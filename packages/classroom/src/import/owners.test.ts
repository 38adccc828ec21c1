// Downloads in which it is easy to mistake whose work something is, or when it came.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { RIGHT } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { classOf } from "../testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const POLICY = "due: 2026-03-09 23:59\ntimeZone: UTC\nlatePenalty: 10%\nperDay: true";

const totalsIn = (read) =>
  Object.fromEntries(
    JSON.parse(read("out/results.json")).students.map(({ id, total, pending }) => [
      id,
      pending ? "waits" : total,
    ]),
  );

function commit(clone, day, path, text) {
  writeFileAtomically(join(clone, path), text);
  const env = { ...process.env, GIT_COMMITTER_DATE: `2026-03-${day}T12:00:00Z` };
  const author = ["-c", "user.name=x", "-c", "user.email=x@example.invalid"];
  for (const args of [["init"], ["add", "-A"], [...author, "commit", "-m", "work"]])
    execFileSync("git", args, { cwd: clone, env, stdio: "pipe" });
}

it("grades git clones by when their graded files last changed", async () => {
  const { run, path, read } = classOf(grader, {
    "out/policy.yaml": POLICY,
    "roster.csv": "username,group_name\nada,\nbo,\ncy,X\ndi,X\ned,Team C\nflo,Team C++",
    "in/hw-di/src/words.ts": RIGHT,
  });
  for (const name of ["hw-bo", "hw-bo-1", "hw-cy", "hw-team-c"])
    commit(path(`in/${name}`), "08", "src/words.ts", RIGHT);
  commit(path("in/hw-ada"), "12", "src/words.ts", RIGHT);
  commit(path("in/hw-cy"), "12", "README.md", "Later");

  const summary = await run({ roster: path("roster.csv") });
  expect(totalsIn(read)).toEqual({
    ada: 70,
    bo: "waits",
    cy: 100,
    di: "waits",
    ed: "waits",
    flo: "waits",
  });
  expect(summary).toContain("hw-bo was graded, but hw-bo-1 may be their work too");
  expect(read("out/results.json")).toContain("Team C or Team C++");

  commit(path("in/quiz-ada"), "08", "src/words.ts", RIGHT);
  await expect(run({ roster: path("roster.csv") })).rejects.toThrow(
    "hw-<username> and quiz-<username>",
  );
});

it("gives two people with one Gradescope id their own grades", async () => {
  const entry = (number, name) =>
    `submission_${number}:\n  :submitters:\n  - :name: ${name}\n    :sid: '7'\n    :email: ${name}@x.invalid\n`;
  const { run, path, read, write } = classOf(grader, {
    "in/submission_1/words.ts": RIGHT,
    "in/submission_2/words.ts": "export {};",
    "in/submission_metadata.yml": entry(1, "ada") + entry(2, "bo"),
  });
  await run();
  expect(totalsIn(read)).toEqual({ "ada@x.invalid": 100, "bo@x.invalid": 0 });

  write("g.csv", "Student,ID,Section,Words (8)\nPoints Possible,,,10\nAda,1,A,\nBo,2,A,");
  expect(await run({ gradebook: path("g.csv") })).toContain("Ada has this name, and other ids");
  expect(totalsIn(read)).toMatchObject({ "ada@x.invalid": "waits", "bo@x.invalid": "waits" });
});

it("keeps Canvas's ID wherever it stands, and leaves out who was not assigned the work", async () => {
  const { run, read } = classOf(grader, {
    "in/ada_1_11_words.ts": RIGHT,
    "in/bo_2_12_words.ts": RIGHT,
    "sheet.csv": "Student,Section,ID,Words (8)\nPoints Possible,,,10\nAda,A,1,\nBo,A,2,N/A",
  });
  const summary = await run();
  expect(read("out/upload.csv")).toBe("Student,ID,Section,Words (8)\r\nAda,1,A,10\r\n");
  expect(summary).toMatch(/Bo \(2\).*not assigned/);
});

it("does not take the folders in one student's work for students", async () => {
  const { run } = classOf(grader, {
    "in/ada/code/words.ts": RIGHT,
    "in/ada/docs/notes.md": "Notes",
  });
  await expect(run()).rejects.toThrow("this could be one student's work, or a class");
});

it("holds back work that may be a draft, until drafts are accepted", async () => {
  const { run, write, totals } = classOf(grader, {
    "in/Ada_1_assignsubmission_file/words.ts": RIGHT,
    "in/Bo_2_assignsubmission_file/words.ts": RIGHT,
    "sheet.csv": "ID,Name,Status,Note,Maximum\nNr 1,Ada,Abgegeben,,20\nNr 2,Bo,Entwurf,,20",
  });
  expect(await run()).toContain('"Abgegeben" for some and "Entwurf" for others');
  expect(totals()).toEqual([null, null]);
  write("out/policy.yaml", "acceptDrafts: true");
  await run();
  expect(totals()).toEqual([100, 100]);
});
