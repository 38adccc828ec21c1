// Each platform's download, graded for real. Moodle's forms are those that a live one wrote.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { packageFile, writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { formatSummary, gradeClass } from "../index.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const assignment = await loadAssignment(packageFile("../docs/example"));
const RIGHT = readFileSync(packageFile("../docs/example/solution/src/words.ts"), "utf8");
const POLICY = "due: 2026-03-09 23:59\ntimeZone: America/Toronto\nlatePenalty: 10%\nperDay: true";

function classOf(files) {
  const root = temporaryFolder({ "out/policy.yaml": POLICY, ...files });
  const ifThere = (name) => (existsSync(join(root, name)) ? join(root, name) : undefined);
  return {
    read: (name) => readFileSync(join(root, "out", name), "utf8"),
    write: (name, text) => writeFileAtomically(join(root, name), text),
    async run(more) {
      const options = {
        out: join(root, "out"),
        gradebook: ifThere("sheet.csv"),
        ...more,
      };
      const run = await gradeClass(assignment, join(root, "in"), options, grader, () => undefined);
      const { students } = run.results;
      return {
        students,
        said: formatSummary(run),
        totals: Object.fromEntries(students.map(({ id, total }) => [id, total])),
      };
    },
  };
}

const onDay = (day) => `"Monday, ${day} March 2026, 8:00 PM"`;
function worksheet(...rows) {
  const header =
    "Identifier,Full name,Status,Group,Due date,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments";
  const lines = rows.map(
    (
      { status = "Submitted for grading", group = "", due = 9, grade = "", day = 9, comment = "" },
      at,
    ) =>
      [
        `Participant ${at + 1}`,
        `P${at + 1}`,
        status,
        group,
        onDay(due),
        grade,
        20,
        onDay(day),
        grade ? onDay(20) : "-",
        comment,
      ].join(),
  );
  return [header, ...lines].join("\n");
}
const moodleWork = (...numbers) =>
  Object.fromEntries(
    numbers.map((at) => [`in/P${at}_${at}_assignsubmission_file/words.ts`, RIGHT]),
  );

it("does no harm to what Moodle holds", async () => {
  const { run, read } = classOf({
    ...moodleWork(1, 2, 3),
    "sheet.csv": worksheet({}, { comment: "Use Array<number>" }, { grade: "19.50" }),
    "out/marks.csv": "id,late_penalty,override,comment,adjust\n1,,,Good,5",
  });
  const { said } = await run();
  expect(read("upload.csv")).toMatch(
    /^Identifier,Full name,Grade,Last modified \(grade\)\r\n.*P1,20,-\r\n.*P2,20,-\r\n$/,
  );
  expect(read("comments.csv")).toMatch(/comments\r\nParticipant 1,P1,20,-,<p>Good<\/p>\r\n$/);
  expect(said).toMatch(
    /P1 \(1\): Moodle skips a grade above its maximum, so upload.csv gives 20 in place of 21/,
  );
  expect(said).toMatch(/P3 \(3\): has 19.50 in Moodle[^]*tick "Allow updating records/);
});

it("heeds Moodle's overrides, and leaves alone whoever is reopened or not downloaded", async () => {
  const rows = [
    { due: 12, day: 12 },
    { due: 11, day: 12 },
    { status: "Reopened - 5 days late" },
    {},
    { status: "No submission" },
  ];
  const { run } = classOf({ ...moodleWork(1, 2), "sheet.csv": worksheet(...rows) });
  const { totals, said } = await run();
  expect(totals).toEqual({ 1: 100, 2: 90, 3: null, 4: null, 5: null });
  expect(said).toMatch(/P3 \(3\), P4 \(4\): reopened or not in this download[^]*P5 \(5\): no work/);
});

it("finds a group whose name Moodle has escaped", async () => {
  const group = "O'B & Ç";
  const { run } = classOf({
    "in/OB amp; Ç_7_assignsubmission_file/words.ts": RIGHT,
    "sheet.csv": worksheet({ group }, { group }),
  });
  expect((await run()).totals).toEqual({ 1: 100, 2: 100 });
});

it("asks before it charges for files that an earlier download had on time", async () => {
  const { run, write } = classOf({ ...moodleWork(1), "sheet.csv": worksheet({}) });
  await run();
  write("sheet.csv", worksheet({ day: 11 }));
  expect(await run()).toMatchObject({
    totals: { 1: null },
    said: expect.stringContaining("these very files"),
  });
});

it("takes the newest of each file, and the first time of the same files", async () => {
  const upload = (id, day, file) => `in/${id}-9 - Name${id} - Mar ${day}, 2026 803 PM - ${file}`;
  const { run } = classOf({
    [upload(1, 8, "words.ts")]: 'import "./count";',
    [upload(1, 8, "count.ts")]: RIGHT,
    [upload(1, 9, "words.ts")]: 'export * from "./count";',
    [upload(2, 9, "words.ts")]: RIGHT,
    [upload(2, 12, "words.ts")]: RIGHT,
  });
  const { totals, students } = await run();
  expect(totals).toEqual({ 1: 100, 2: 100 });
  expect(students[0].report.notes[0]).toContain("the newest of each file");
});

it("reads names, groups and times from Gradescope's export", async () => {
  const entry = (number, time, ...people) =>
    `submission_${number}:\n  :submitters:\n${people.map((id) => `  - :name: N${id}\n    :sid: '${id}'\n    :email: ${id}@example.invalid\n`).join("")}  :created_at: ${time}.297916000 Z\n`;
  const { run, read } = classOf({
    "in/assignment_5_export/submission_901/words.ts": RIGHT,
    "in/assignment_5_export/submission_902/words.ts": RIGHT,
    "in/assignment_5_export/submission_metadata.yml": `---\n${entry(901, "2026-03-10 03:50:00", "007", "008")}...\n${entry(902, "2026-03-10 04:10:00", "009")}`,
    "sheet.csv":
      "Identifier,Full name,Email address,Grade\nParticipant 1,N008,008@example.invalid,\nParticipant 2,N009,009@example.invalid,",
  });
  const { totals, students } = await run({ maximum: "100" });
  expect(totals).toEqual({ "007": 100, "008": 100, "009": 90 });
  expect(students[0]).toMatchObject({ name: "N007", group: "submission_901" });
  expect(read("upload.csv")).toContain("Participant 2,N009,90");
});
