// Release 0.2.0 graded these two classes, and they were marked at its desk.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readSubmission } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { LAPTOP, needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { textsIn } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { PATIENCE, startDesk } from "./testing/desk.ts";
import { RELEASE, unpacked } from "./testing/release.ts";
import { runKit } from "./testing/run.ts";

const WORDS = {
  zip: "marked-class.zip",
  sources: ["assignment", "download.zip"],
  flags: ["--gradebook", "blackboard.csv"],
  totals: {
    s1: 110, // Two markers agree, and each comments on a line.
    s2: 88, // Two rubric items, an adjustment and a void check.
    s3: 105, // A fix saved at the desk.
    s4: 85.6, // Marks kept for newer work, which is two days late.
    s5: 107, // An extension.
    s6: null, // The markers disagree.
    s7: 98, // A fix in fixes/, and a typed penalty.
    s8: 50, // An override, with no work.
    s9: 109, // A group with s10.
    s10: 109,
  },
  feedback: {
    s1: /A clear name[^]*Naïve, but &lt;right/,
    s2: /Good effort, café and all/,
    s3: /A brace was missing[^]*<ins>/,
    s7: /<ins>/,
  },
};
const LAB = {
  zip: "lab-class.zip",
  sources: ["lab", "download"],
  totals: { s1: 115, s2: 33 },
  feedback: { s1: /Say which function/ },
};

const KEPT_FILES =
  /^(marks\.csv|policy\.yaml|rubric\.yaml|upload\.csv|(marks|fixes|history|quiz)\/.*)$/;
/** The rest of a student's result is the kit's wording and its cautions, which may improve. */
const KEPT_FIELDS = [
  "id",
  "name",
  "status",
  "group",
  "late",
  "handedInAt",
  "daysLate",
  "latePenalty",
  "adjust",
  "override",
  "comment",
  "marking",
  "pending",
  "total",
];

function factsIn(results) {
  return JSON.parse(results).students.map((student) => ({
    ...Object.fromEntries(KEPT_FIELDS.map((field) => [field, student[field]])),
    manual: student.report?.manual,
    checks: student.report?.checks.map(({ id, points, voided }) => ({ id, points, voided })),
  }));
}

/** Its outputs are removed, so that whatever is found there later is the present kit's. */
async function releasedClass({ zip, totals, feedback }) {
  const cwd = await unpacked(zip);
  const folder = join(cwd, "graded");
  const released = await textsIn(folder);
  for (const name of ["feedback", "upload.csv", "results.json"])
    rmSync(join(folder, name), { recursive: true, force: true });

  async function expectNothingLost() {
    const files = await textsIn(folder);
    const facts = factsIn(files["results.json"]);
    expect(Object.fromEntries(facts.map(({ id, total }) => [id, total]))).toEqual(totals);
    expect(facts).toEqual(factsIn(released["results.json"]));
    for (const path of Object.keys(released).filter((one) => KEPT_FILES.test(one)))
      expect(files[path], path).toBe(released[path]);
    for (const [id, words] of Object.entries(feedback))
      expect(files[`feedback/${id}.html`]).toMatch(words);
  }
  return { cwd, folder, expectNothingLost };
}

it("grades the class again, and moves nothing", async () => {
  const { cwd, expectNothingLost } = await releasedClass(WORDS);
  const args = ["grade-class", ...WORDS.sources, ...WORDS.flags, "--out", "graded"];
  const { status, stderr } = await runKit([...args, "--jobs", "1"], { cwd });
  expect(status, stderr).toBe(0);
  await expectNothingLost();
});

it.for([
  { ...WORDS, student: "No. 4 Student", work: "A second try", moves: 3 },
  { ...LAB, student: "s1", work: "I forgot a corner, café in hand.", moves: 1 },
])("opens $zip at the desk, with its work and its history", async (fixture, test) => {
  needsBrowser(test);
  const { cwd, folder, expectNothingLost } = await releasedClass(fixture);
  for (const name of fixture.sources) rmSync(join(cwd, name), { recursive: true, force: true });
  const page = await openPage((await startDesk(folder, "Marker A")).url, LAPTOP);

  await page.getByLabel("Students").getByText(fixture.student, { exact: true }).click();
  await page.getByText(fixture.work).first().waitFor();
  const history = page.locator("details", { hasText: "History" });
  await expect.poll(() => history.locator("li").count(), PATIENCE).toBe(fixture.moves);

  await page.getByText("Write the outputs").click();
  await page.getByText("grades.csv").first().waitFor();
  await expectNothingLost();
});

it("keeps a sitting's sheets and key, and adds only those who had no sheet", async () => {
  const cwd = await unpacked(WORDS.zip);
  const folder = join(cwd, "graded/quiz");
  const released = await textsIn(folder);
  const { status, stderr } = await runKit(["quiz", "graded", "--jobs", "1"], { cwd });
  expect(status, stderr).toBe(0);
  const now = await textsIn(folder);
  for (const name of ["sheets.html", "key.html"]) expect(now[name]).toBe(released[name]);
  const sat = JSON.parse(released["quiz.json"]).students.filter(({ questions }) => questions[0]);
  expect(JSON.parse(now["quiz.json"]).students).toEqual(expect.arrayContaining(sat));
  expect(now["marks.csv"]).toContain("s1,No. 1 Student,");
  expect(now["later-sheets.html"]).toContain("(s2)");
});

it("refuses a quiz on a lab class", async () => {
  const cwd = await unpacked(LAB.zip);
  const { stderr } = await runKit(["quiz", "graded", "--jobs", "1"], { cwd });
  expect(stderr).toContain("A lab hand-in holds three programs");
});

it("still runs the checks that the lab's class has stored", async () => {
  const cwd = await unpacked(LAB.zip);
  const { assignment } = JSON.parse(readFileSync(join(cwd, "graded/store/class.json"), "utf8"));
  const submission = await readSubmission(assignment, join(RELEASE, "lab-submission.zip"));
  const report = await GraderPool.using(1, (grader) => grader.grade(assignment, submission));
  expect(report).toMatchObject({ score: 100, manual: [{ id: "answers" }] });
});

it("does not grade that lab's work by the present lab's checks", async () => {
  const cwd = await unpacked(LAB.zip);
  const before = await textsIn(join(cwd, "graded"));
  const gradeInto = (out) =>
    runKit(["grade-class", "lab", "download", "--out", out, "--jobs", "1"], { cwd });

  const { status, stderr } = await gradeInto("graded");
  expect([status, stderr]).toEqual([2, expect.stringContaining("this class did an earlier lab")]);
  const after = await textsIn(join(cwd, "graded"));
  // Any command that opens the folder brings git's files and the stored class up to date.
  for (const path of Object.keys(before).filter((one) => !/^(\.git|store\/class)/.test(one)))
    expect(after[path], path).toBe(before[path]);
  const suiteIn = (files) => JSON.parse(files["store/class.json"]).assignment.suite;
  expect(suiteIn(after) === suiteIn(before)).toBe(true);

  await gradeInto("fresh");
  const { students } = JSON.parse(readFileSync(join(cwd, "fresh/results.json"), "utf8"));
  const refusal = { status: "unreadable", total: null, reason: expect.stringContaining("0.2.0") };
  expect(students).toMatchObject([refusal, refusal]);
});
