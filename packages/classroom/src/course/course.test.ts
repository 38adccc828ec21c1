import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE, exampleWith, RIGHT, WRONG } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { ClassFolder } from "../class-folder.ts";
import { gradeClass } from "../grade-class.ts";
import { readCourse } from "./read-course.ts";
import { runCourse } from "./run-course.ts";
import { formatCourseSummary } from "./summary.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const YAML = `name: <Words> 101
gradebook: sheet.csv
latePenalty: 10%
perDay: true
extraDays: { 007: 2 }
assignments:
  - id: first
    due: 2026-03-09 23:59
    column: One
  - id: second
    due: 2026-03-16 23:59
    column: Two
`;
const sheet = (ada = ",", cy = ",Exempt") =>
  `Username,Student ID,Section,One [Total Pts: 10] |1,Two [Total Pts: 10] |2\nada,007,A,${ada}\nbo,7,B,,\ncy,9,B,${cy}\n`;
const upload = (id, who, day) =>
  `downloads/${id}/Words_${who}_attempt_2026-03-${day}-20-00-00_words.ts`;
const FILES = {
  "course.yaml": YAML,
  "sheet.csv": sheet(),
  [upload("word-count", "ada", 11)]: RIGHT,
  [upload("word-count", "bo", 11)]: RIGHT,
  [upload("word-count", "cy", "09")]: WRONG,
  [upload("again", "ada", 16)]: WRONG,
};

function courseOf(files) {
  const root = temporaryFolder(files);
  const second = exampleWith([["assignment.json", '"word-count"', '"again"']]);
  const sourceOf = (id) => {
    if (id !== "first" && id !== "second") throw new InputError(`"${id}" is not an assignment`);
    return id === "first" ? EXAMPLE : second;
  };
  const handoutsOf = async (source, version) => ({
    html: (await loadAssignment(source, { publicOnly: true, ...version })).handout,
    zip: JSON.stringify(version),
  });
  const read = (name) => readFileSync(join(root, name), "utf8");
  return {
    root,
    read,
    write: (name, text) => writeFileAtomically(join(root, name), text),
    totals: () =>
      Object.fromEntries(
        JSON.parse(read("course.json")).students.map(({ id, totals }) => [
          id,
          Object.values(totals),
        ]),
      ),
    async run(overwrite) {
      const course = await readCourse(root, sourceOf, grader);
      return formatCourseSummary(
        await runCourse(course, { handoutsOf, overwrite }, grader, () => undefined),
      );
    },
  };
}

it("grades by the course's rules, which the desk sees and a folder's own files overrule", async () => {
  const { root, run, read, write, totals } = courseOf(FILES);
  await run();
  expect(totals()).toEqual({ ada: [100, 70], bo: [80, null], cy: [70, null] });
  expect(read("upload.csv").split("\r\n").slice(1, -1)).toEqual([
    '"ada","007","10","7"',
    '"bo","7","8",',
    '"cy","9","7","Exempt"',
  ]);
  expect(read("handouts/again.html")).toMatch(/\\<Words\\> 101[^]*16 March 2026 at 23:59[^]*10%/);

  const out = join(root, "graded/word-count");
  const atDesk = await ClassFolder.open(out, grader).total();
  expect(atDesk.students.map(({ total, section }) => `${total} ${section}`)).toEqual([
    "100 A",
    "80 B",
    "70 B",
  ]);
  const alone = gradeClass(
    await loadAssignment(EXAMPLE),
    join(root, "downloads/word-count"),
    { out },
    grader,
  );
  await expect(alone).rejects.toThrow("belongs to a course");

  write("graded/word-count/policy.yaml", "latePenalty: 5");
  write("graded/word-count/marks.csv", "id,late_penalty,override,comment,due\nada,,,,2026-03-10");
  await run();
  expect(totals()).toMatchObject({ ada: [95, 70], bo: [90, null] });
});

it("gives back a grade that was typed on the platform, beside those that it fills", async () => {
  const { run, read } = courseOf({ ...FILES, "sheet.csv": sheet("3,", ",4.5") });
  expect(await run()).toMatch(/ada.*has 3 in Blackboard[^]*after your export of \d+ \w+ at/);
  expect(read("upload.csv").split("\r\n").slice(1, -1)).toEqual([
    '"ada","007","3","7"',
    '"bo","7","8",',
    '"cy","9","7","4.5"',
  ]);
});

it("moves and drops points everywhere, as a regrade that knows its own earlier grades", async () => {
  const { run, read, write, totals } = courseOf(FILES);
  await run();
  write("sheet.csv", sheet("10,7"));
  write("course.yaml", `${YAML}    points: { 1: 19 }\n    drop: [counts-nothing]\n`);
  expect(await run()).toMatch(
    /ada: 70 -> 18; points of task 1 in course.yaml: none -> 19; drop in course.yaml: none -> counts-nothing/,
  );
  expect(totals().ada).toEqual([100, 18]);
  expect(read("upload.csv")).toContain('"ada","007","10","8.18"');
  expect(read("graded/again/feedback/ada.html")).toContain("Total: 18/22");
  expect(read("handouts/again.html")).toMatch(
    /Not checked.*empty text[^]*countWords \(17 points\)/,
  );
  expect(read("handouts/again.zip")).not.toContain("counts-nothing");
});

it("matches Moodle's students by their address, and writes a file for each worksheet", async () => {
  const worksheet = (...rows) =>
    `Identifier,Full name,Email address,Grade,Maximum Grade\n${rows.map((row) => `Participant ${row},,10\n`).join("")}`;
  const { root, run, totals } = courseOf({
    "course.yaml":
      "name: M\nassignments:\n- { id: first, gradebook: a.csv }\n- { id: second, gradebook: b.csv }",
    "a.csv": worksheet("1,Same,x@example.invalid", "2,Same,y@example.invalid"),
    "b.csv": worksheet("1,Same,y@example.invalid", "2,Same,x@example.invalid"),
    "downloads/word-count/Same_1_assignsubmission_file/words.ts": RIGHT,
    "downloads/again/Same_1_assignsubmission_file/words.ts": WRONG,
  });
  await run();
  expect(totals()).toEqual({ "x@example.invalid": [100, null], "y@example.invalid": [null, 70] });
  expect(readdirSync(root).filter((name) => name.startsWith("upload"))).toEqual([
    "upload-again.csv",
    "upload-word-count.csv",
  ]);
});

it("writes the handouts before there is a gradebook, and says what grading needs", async () => {
  const { root, run } = courseOf({ "course.yaml": YAML, [upload("again", "ada", 16)]: RIGHT });
  expect(await run()).toMatch(/Post .*word-count\.html[^]*To grade again, save .*sheet\.csv/);
  expect(existsSync(join(root, "handouts/again.zip"))).toBe(true);
  expect(existsSync(join(root, "graded"))).toBe(false);
});

it.each([
  ["perDay: true", "perday: true", /line 4: "perday" is not a key .* perDay/],
  ["column: Two", "colum: Two", /line 12: "colum" is not a key .* column/],
  ["column: Two", "column: Three", /line 12: .*"Three".*\n +column: "One/],
  ["column: Two", "column: One", /line 12: word-count fills this column too/],
  [
    "column: Two",
    "drop: [nothing]",
    /line 12: there is no check "nothing"\. Use one of counts-words/,
  ],
  ["column: Two", "points: { 3: 5 }", /line 12: there is no task 3/],
  ["column: Two", "points: { 1: 2 }", /line 12: task 1 has 3 checks/],
  ["column: Two", "points: { 1: 2.5 }", /line 12: .* must be a whole number/],
  ["column: Two", "points: {1:10}", /line 12: put a space after the colon in 1:10/],
  ["column: Two", "column: Two\n    maximum: 20", /line 13: .*out of 10, but you gave .* 20/],
  ["perDay: true", "void: [nothing]", /line 4: .*checks of first, so move void/],
  ["2026-03-16", "4/3/2026", /line 11: .*2026-04-03 or 2026-03-04/],
  ["007", "008", /line 5: no student .* "008"/],
  ["id: second", "id: third", /line 10: "third" is not an assignment/],
  ["id: second", "id: first", /line 10: .* twice/],
  ["latePenalty: 10%\n", "\n", /line 4: perDay needs latePenalty/],
  ["    column: One", "   column: One", /line 9: /],
])("refuses %j written as %j, and writes nothing", async (right, wrong, message) => {
  const { root, run } = courseOf({ ...FILES, "course.yaml": YAML.replace(right, wrong) });
  await expect(run()).rejects.toThrow(message);
  expect(readdirSync(root)).toEqual(["course.yaml", "downloads", "sheet.csv"]);
});

it("fills the quiz's column, and neither reads a blank as 0 nor replaces another's grade", async () => {
  const withQuiz = (ada, bo) =>
    `Username,Student ID,One [Total Pts: 10] |1,Two [Total Pts: 10] |2,Quiz [Total Pts: 8] |3\nada,007,,,${ada}\nbo,7,,,${bo}\ncy,9,,,\n`;
  const marks = "graded/word-count/quiz/marks.csv";
  const course = courseOf({
    ...FILES,
    "course.yaml": YAML.replace("column: One", "column: One\n    quizColumn: Quiz"),
    "sheet.csv": withQuiz("", "5"),
    [marks]: "ID;asked;right\nada;4;3\nbo;4;0\ncy;4;\n",
  });
  const quizCells = () =>
    course
      .read("upload.csv")
      .trimEnd()
      .split("\r\n")
      .slice(1)
      .map((row) => row.split(",").at(-1).replaceAll('"', ""));
  expect(await course.run()).toMatch(
    /Waiting in the quiz on word-count[^]*bo.*has 5 in Blackboard/,
  );
  expect(quizCells()).toEqual(["6", "5", ""]);

  course.write("sheet.csv", withQuiz("6", "5"));
  course.write(marks, "id,asked,right\nada,4,4\nbo,4,0\n");
  await course.run();
  expect(quizCells()).toEqual(["8", "5", ""]);
  await course.run(true);
  expect(quizCells()).toEqual(["8", "0", ""]);

  course.write("graded/word-count/quiz/seed-2/marks.csv", "id,asked,right\nada,4,1\n");
  expect(await course.run()).toMatch(/ada.*has marks in .*line 2 and .*seed-2/);
  expect(course.read("upload.csv")).not.toContain("Quiz");
  course.write(marks, "id,asked,right\nbo,4,5\n");
  await expect(course.run()).rejects.toThrow("line 2: 5 right of 4 asked cannot be");
});

it("sends the quiz's marks to an export of its own, out of the maximum that it is told", async () => {
  const ownExport = "column: One\n    quizGradebook: quiz.csv\n    quizColumn: Quiz";
  const course = courseOf({
    ...FILES,
    "course.yaml": YAML.replace("column: One", ownExport),
    "quiz.csv": "Username,Student ID,Quiz |3\nada,007,\nbo,7,\ncy,9,\n",
    "graded/word-count/quiz/marks.csv": "id,asked,right\nada,4,3\n",
  });
  await expect(course.run()).rejects.toThrow("Give that as quizMaximum");

  course.write("course.yaml", YAML.replace("column: One", `${ownExport}\n    quizMaximum: 20`));
  await course.run();
  expect(course.read("upload-word-count-quiz.csv")).toMatch(/ada.*007.*\b15\b/);
  expect(course.read("upload.csv")).not.toContain("Quiz");
});
