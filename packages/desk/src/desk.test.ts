import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE, RIGHT, WRONG } from "@bingo-kit/testing/example";
import { afterAll, expect, it, vi } from "vitest";
import { Desk } from "./desk.ts";
import { BROKEN, Course, WORDS } from "./testing/course.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const STYLE = '"Names or layout make the code hard to read."';
const DEDUCTION = { points: 5, reason: "A brace." };

function deskAt(course, marker, folder = "out") {
  const desk = new Desk({ folder: course.path(folder), marker }, grader);
  const change = async (id, more) => {
    const { work, fix } = (await desk.view(id)).one.student;
    await desk.save({ id, work, ...(more.kind === "fix" && { replaces: fix }), ...more });
  };
  return Object.assign(desk, {
    change,
    give: (id, item = "style", takeBack = []) =>
      change(id, { kind: "items", give: [item], takeBack }),
    history: async (id) =>
      (await desk.view(id)).one.moves.map(({ from, to, causes }) => [
        `${from} -> ${to}`,
        ...causes,
      ]),
    fix: (id, text, deduction) =>
      change(id, { kind: "fix", files: text ? { [WORDS]: text } : {}, deduction }),
  });
}

async function graded(works, more = {}) {
  const files = Object.entries(works).map(([id, text]) => [`in/${id}/words.ts`, text]);
  const course = new Course(grader, { ...Object.fromEntries(files), ...more });
  await course.grade();
  return course;
}

it("writes with the options of the latest run, and shows hidden checks to one student", async () => {
  const course = await graded(
    { 1: WRONG, 2: WRONG },
    { "g.csv": "Student,ID,Section,Quiz (1),Words (2)\nPoints Possible,,,5,5\nA,1,,,\nB,2,,," },
  );
  const gradebook = course.path("g.csv");
  await course.grade("out", { gradebook, column: "Quiz", showHidden: true });
  const desk = deskAt(course, "Ada");
  await desk.view();
  await course.grade("out", { gradebook, column: "Words" });
  course.write("out/marks.csv", "id,late_penalty,override,comment,show_hidden\n2,,,,Yes");
  await desk.write();
  expect(course.read("out/upload.csv")).toContain("Words (2)");
  expect(
    [1, 2].map((id) => course.read(`out/feedback/${id}.html`).includes("expected 0, got 1")),
  ).toEqual([false, true]);
});

it("keeps a fix, its deduction and its work together", async () => {
  const course = await graded({ a: BROKEN });
  const ada = deskAt(course, "Ada");
  const bo = deskAt(course, "Bo");
  await ada.fix("a", WRONG, DEDUCTION);
  expect(await course.totals()).toEqual([65]);
  await bo.fix("a");
  await bo.fix("a", WRONG);
  expect(await course.totals()).toEqual([70]);

  course.write("in/a/words.ts", RIGHT);
  for (const name of ["results.json", "store", "history"])
    rmSync(course.path(`out/${name}`), { recursive: true });
  expect(await course.totals()).toEqual([null]);
  await ada.fix("a");
  expect(await course.totals()).toEqual([100]);
});

it("asks which work a fix by hand is for, if it arrives after a resubmission", async () => {
  const course = await graded({ a: BROKEN });
  course.write("in/a/words.ts", WRONG);
  await course.grade();
  course.write(`out/fixes/a/${WORDS}`, RIGHT);
  const [{ total, concerns, work }] = (await course.grade()).results.students;
  expect(total).toBeNull();
  expect(concerns).toMatchObject([{ kind: "fix-for-which-work", folder: "fixes/a", work }]);
  course.write("out/fixes/a/made-for.txt", work);
  expect(await course.totals()).toEqual([100]);
});

it.each([
  ["marks/ada (conflicted copy).json"],
  ["marks/ada.json.txt"],
  ["marks (1)/bo.json", "marks (1)"],
  ["fixes (1)/a/words.ts", "fixes (1)"],
  ["Copie de marks.csv"],
  ["marks.xlsx"],
  ["policy.yml"],
  ["rubric-LAPTOP.yaml"],
])("names %s, and every total waits until it is gone", async (name, named = name) => {
  const course = await graded({ a: RIGHT, b: WRONG }, { "out/~$marks.csv": "" });
  await deskAt(course, "Ada").give("a");
  course.write(`out/${name}`, course.read("out/marks/ada.json"));
  const { students, concerns } = (await course.grade()).results;
  expect(students.map(({ total }) => total)).toEqual([null, null]);
  expect(concerns).toMatchObject([{ kind: "unread-file", path: course.path(`out/${named}`) }]);
  rmSync(course.path(`out/${named}`), { recursive: true });
  expect(await course.totals()).toEqual([98, 70]);
});

it("settles old marks from the desk and from marks.csv in one way", async () => {
  const course = await graded(
    { a: WRONG },
    { "out/marks.csv": "id,late_penalty,override,comment\na,1,," },
  );
  await deskAt(course, "Ada").give("a");
  course.write("in/a/words.ts", RIGHT);
  const concerns = async () => (await course.grade()).results.students[0].concerns;
  expect(await concerns()).toEqual([{ kind: "old-marks", by: ["Ada", "marks.csv"] }]);
  const bo = deskAt(course, "Bo");
  await bo.change("a", { kind: "keep" });
  expect(await concerns()).toEqual([]);
  expect(await bo.history("a")).toEqual([
    ["69 -> 67", `Ada gave ${STYLE} (-2)`],
    ["67 -> 97", "the work changed"],
    ["97 -> 97", "Bo kept the marks for the new work"],
  ]);
});

it("records who did what, and puts no name on a change in a file", async () => {
  const course = await graded({ a: WRONG });
  const ada = deskAt(course, "Ada");
  const bo = deskAt(course, "Bo");
  const [style] = (await ada.view()).all.rubric;
  await ada.give("a");
  await bo.save({ kind: "rubric", item: { ...style, points: -3 }, replaces: style });
  await bo.save({ kind: "rubric", item: { id: "long", points: -1, comment: "Long." } });
  course.write("out/rubric.yaml", course.read("out/rubric.yaml").replace("-3", "-4"));
  course.write("out/marks.csv", "id,late_penalty,override,comment\na,1,,");
  await ada.give("a", "long", ["style"]);
  await ada.fix("a", RIGHT, DEDUCTION);
  await bo.fix("a");
  rmSync(course.path("out/marks/ada.json"));
  course.write("out/policy.yaml", "latePenalty: 10%");
  await course.grade();
  const fix = '(src/words.ts, 5 off for "A brace.")';
  expect(await ada.history("a")).toEqual([
    ["70 -> 68", `Ada gave ${STYLE} (-2)`],
    ["68 -> 67", `Bo changed an item: ${STYLE} (-2) -> ${STYLE} (-3)`],
    [
      "67 -> 65",
      "late_penalty in marks.csv: none -> 1",
      `an item in rubric.yaml: ${STYLE} (-3) -> ${STYLE} (-4)`,
    ],
    ["65 -> 68", `Ada took back ${STYLE} (-4)`, 'Ada gave "Long." (-1)'],
    ["68 -> 93", `Ada saved a fix ${fix}`],
    ["93 -> 68", `Bo removed the fix by Ada ${fix}`],
    [
      "68 -> 69",
      "latePenalty in policy.yaml: none -> 10%",
      '"Long." (-1) from Ada no longer counts',
    ],
  ]);
});

it("knows that the outputs are old after a change that moves no total", async () => {
  const course = await graded({ a: WRONG });
  const ada = deskAt(course, "Ada");
  const [style] = (await ada.view()).all.rubric;
  await ada.save({ kind: "rubric", item: { ...style, id: "twin" } });
  await ada.give("a");
  for (const change of [
    () => ada.save({ kind: "rubric", item: { ...style, comment: "Reworded." }, replaces: style }),
    () => ada.give("a", "twin", ["style"]),
    () => course.write("out/marks.csv", "id,late_penalty,override,comment,show_hidden\na,,,,yes"),
  ]) {
    await ada.write();
    expect((await ada.view()).all.isWritten).toBe(true);
    await change();
    expect((await ada.view()).all.isWritten).toBe(false);
  }
});

it("tries a fix out with a deduction that marks.csv has too", async () => {
  const course = await graded(
    { a: BROKEN },
    { "out/marks.csv": "id,late_penalty,override,comment,adjust\na,,,,-5" },
  );
  const totalWith = async (points) =>
    (await deskAt(course, "Ada").tryFix("a", { [WORDS]: RIGHT }, points)).total;
  expect([await totalWith(5), await totalWith(3)]).toEqual([95, null]);
});

it("grades again when a check may have read a file", async () => {
  const course = new Course(grader, { "in/a/words.ts": RIGHT, "word.txt": "one" });
  cpSync(EXAMPLE, course.path("task"), { recursive: true });
  const reading = `if (require("node:fs").readFileSync(${JSON.stringify(course.path("word.txt"))}, "utf8") !== "one") text += " more";\n const count`;
  course.write(
    "task/tests/words.ts",
    course.read("task/tests/words.ts").replace("const count", reading),
  );
  const reader = new Course(
    grader,
    { "in/a/words.ts": RIGHT },
    loadAssignment(course.path("task")),
  );
  expect(await reader.totals()).toEqual([100]);
  course.write("word.txt", "two");
  expect((await reader.totals())[0]).toBeLessThan(100);
});

it("meets the time limit again only in grade-class, and only while no override stands", async () => {
  const grade = grader.grade.bind(grader);
  const spy = vi.spyOn(grader, "grade").mockImplementation(async (...job) => {
    const report = await grade(...job);
    return { ...report, checks: report.checks.with(0, { ...report.checks[0], backstop: true }) };
  });
  const course = await graded({ a: WRONG });
  const gradings = async (action) => (spy.mockClear(), await action(), spy.mock.calls.length);
  expect(await gradings(() => deskAt(course, "Ada").write())).toBe(0);
  expect(await gradings(() => course.grade())).toBe(2);
  course.write("out/marks.csv", "id,late_penalty,override,comment\na,,50,");
  expect(await gradings(() => course.grade())).toBe(0);
  spy.mockRestore();
});

it("gives two clones that both mark, fix and write nothing to conflict on", async () => {
  const course = await graded(
    { a: RIGHT, b: BROKEN, "j.lock": WRONG, "k.edited.tmp": WRONG },
    { [`out/fixes/j.lock/${WORDS}`]: RIGHT, [`out/fixes/k.edited.tmp/${WORDS}`]: RIGHT },
  );
  const git = (folder, command) =>
    execFileSync(
      "git",
      [
        "-c",
        "user.name=x",
        "-c",
        "user.email=x@example.invalid",
        "-c",
        "core.autocrlf=true",
        ...command.split(" "),
      ],
      { cwd: course.path(folder), stdio: "pipe" },
    );
  const commit = (folder) => ["add -A", "commit -m marks"].map((command) => git(folder, command));
  git("out", "init");
  commit("out");
  for (const [name, id] of [
    ["Ada", "a"],
    ["Bo", "b"],
  ]) {
    git(".", `clone out ${name}`);
    const desk = deskAt(course, name, name);
    await desk.give(id);
    await desk.fix("b", RIGHT, DEDUCTION);
    await desk.write();
    commit(name);
  }
  git("Ada", "pull --no-rebase --no-edit ../Bo");
  await deskAt(course, "Ada", "Ada").write();
  expect(await course.totals("Ada")).toEqual([98, 93, 100, 100]);
  expect(
    readdirSync(course.path("Ada"), { recursive: true }).filter((name) =>
      /\.edited\.(csv|html|json|zip)/.test(name),
    ),
  ).toEqual([]);

  // Two edits to one item must not both end up in it.
  git("Bo", "pull --no-rebase --no-edit ../Ada");
  const edit = (name, from, to) => {
    course.write(`${name}/rubric.yaml`, course.read(`${name}/rubric.yaml`).replace(from, to));
    commit(name);
  };
  edit("Ada", "-2", "-3");
  edit("Bo", "Names", "The names");
  expect(() => git("Ada", "pull --no-rebase --no-edit ../Bo")).toThrow();
  await expect(course.grade("Ada")).rejects.toThrow(/rubric\.yaml, line \d+: .* merge conflict/);
});

it("never deletes a fix that a person put in fixes/", async () => {
  const course = await graded({ a: BROKEN }, { [`out/fixes/a/${WORDS}`]: WRONG });
  const ada = deskAt(course, "Ada");
  await ada.fix("a", RIGHT);
  expect(await course.totals()).toEqual([100]);
  await ada.fix("a");
  const [{ total, concerns }] = (await course.grade()).results.students;
  expect(total).toBe(0);
  expect(concerns).toContainEqual({ kind: "fix-taken-back", folder: "fixes/a" });
  expect(course.read(`out/fixes/a/${WORDS}`)).toBe(WRONG);
});

it("names a lock that it cannot take over", async () => {
  const course = await graded({ a: RIGHT }, { "out/marks/ada.json.lock/desktop.ini": "" });
  const lock = course.path("out/marks/ada.json.lock");
  utimesSync(lock, 0, 0);
  await expect(deskAt(course, "Ada").give("a")).rejects.toThrow(`delete the folder ${lock}`);
});
