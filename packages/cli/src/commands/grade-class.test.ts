import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles, makeZip } from "@bingo-kit/archive";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { needsBrowser, openPage, scrollsSideways } from "../testing/browser.ts";
import { edit, exampleWith, RIGHT, WRONG } from "../testing/example.ts";
import { REPOSITORY, runKit, startKit } from "../testing/run.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const DOWNLOAD = makeZip({
  "right_1_101_words.ts": RIGHT,
  "wrong_LATE_2_102_work.zip": makeZip({ "src/words.ts": `// ${MARKUP}\n${WRONG}` }),
  "=1+1_3_103_words.ts": `export function countWords() { throw new Error("${MARKUP}"); }`,
  "essay_4_104_essay.pdf": "%PDF",
  "broken_5_105_work.zip": "not a zip",
  "endless_6_106_words.ts": "for (;;);",
});
const NAMES = ["right", "wrong", "=1+1", "essay", "broken", "endless", "s"];
const gradebook = (cells) =>
  `Student,ID,Section,Words (9)\nPoints Possible,,,10\n${cells.map((cell, index) => `${NAMES[index]},${index + 1},A,${cell}\n`).join("")}`;

function classFolder() {
  const cwd = temporaryFolder({
    "download.zip": DOWNLOAD,
    "canvas.csv": gradebook(["", "", "EX", "4", "", "", "7"]),
  });
  const args = (assignment) => [
    "grade-class",
    assignment,
    "download.zip",
    "--out",
    "out dir",
    "--gradebook",
    "canvas.csv",
    "--jobs",
    "1",
  ];
  const inOut = (name) => join(cwd, "out dir", name);
  return { cwd, args, inOut, read: (name) => readFileSync(inOut(name), "utf8") };
}

it("goes from a download to a gradebook, and then through marks and a regrade", async () => {
  const { cwd, args, inOut, read } = classFolder();
  const assignment = exampleWith([]);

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
  expect(first.stdout).toMatch(/Needs a person\n[^]*essay \(4\): unreadable, .*essay\.pdf/);
  expect(JSON.parse(read("results.json")).students[1]).toMatchObject({
    id: "2",
    name: "wrong",
    late: true,
    status: "graded",
    report: { score: 70 },
  });
  expect(read("gradebook.csv")).toBe(gradebook(["10", "7", "EX", "4", "", "0", "7"]));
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
  const second = await runKit([...args(assignment), "--show-hidden"], { cwd });
  expect(second.stdout).toContain(
    "wrong (2): 70 -> 85, by skips-extra-spaces +20, the late penalty\n",
  );
  expect(second.stdout).toContain("s (7): missing -> 0, by marks.csv\n");
  expect(read("marks.csv")).toBe(marks);
  expect(read("gradebook.csv")).toBe(gradebook(["10", "8.5", "EX", "4", "", "0", "0"]));
  expect(read("feedback/2.html")).toMatch(/See me[^]*expected 0, got 1/);
});

it("grades the latest of Canvas's uploads, and no empty one", async () => {
  const cwd = temporaryFolder({
    "in/a_1_101_words.ts": WRONG,
    "in/a_1_109_work.zip": makeZip({ "src/words.ts": RIGHT }),
    "in/b_2_102_work.zip": makeZip({ "src/words.ts": WRONG }),
    "in/b_2_108_words.ts": RIGHT,
    "in/c_3_103_words.ts": 'export * from "./part-1"; import "./part-2";',
    "in/c_3_104_part-1.ts": RIGHT,
    "in/c_3_105_part-2.ts": "export {};",
    "in/d_4_106_words.ts": "",
  });
  const args = ["grade-class", exampleWith([]), "in", "--out", "out", "--jobs", "1"];
  const { stdout } = await runKit(args, { cwd });
  const { students } = JSON.parse(readFileSync(join(cwd, "out/results.json"), "utf8"));
  expect(students.map(({ total, status }) => total ?? status)).toEqual([
    100,
    100,
    100,
    "unreadable",
  ]);
  expect(stdout).toContain("a (1): ignored words.ts, a second candidate");
});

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
  expect(read("gradebook.csv")).toBe(readFileSync(join(cwd, "canvas.csv"), "utf8"));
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

it("has a report that sorts, searches and opens a student, with their text as text", async (test) => {
  needsBrowser(test);
  const { cwd, args, inOut } = classFolder();
  await runKit(args(exampleWith([["tests/hidden.ts", '"", 0', '"", 7']])), { cwd });
  const page = await openPage(inOut("report.html"), { viewport: { width: 390, height: 800 } });
  const names = () => page.locator("#students td:first-child").allTextContents();

  expect(await page.getByLabel("70-79 points: 1 student").count()).toBe(1);
  expect(await page.getByText("Nearly everyone fails").count()).toBe(1);
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole("button", { name: "score" }).dblclick();
  await expect.poll(async () => (await names()).slice(0, 2)).toEqual(["right", "wrong"]);
  await page.getByRole("link", { name: "Empty pieces count as words" }).click();
  await expect.poll(names).toEqual(["wrong"]);
  await page.getByRole("link", { name: "essay (4)" }).click();
  expect(await page.getByRole("dialog").textContent()).toContain("essay.pdf");
  await page.goBack();
  await expect.poll(names).toEqual(["wrong"]);
  await page.goBack();
  await expect.poll(names).toHaveLength(7);
  expect(await page.getByRole("searchbox").inputValue()).toBe("");

  await page.getByRole("searchbox").fill("LATE");
  await expect.poll(names).toEqual(["wrong"]);
  await page.getByRole("button", { name: "wrong" }).press("Enter");
  expect(await page.getByRole("dialog").textContent()).toMatch(
    /expected 2, got 5[^]*\/\/ <\/script><img/,
  );

  const feedback = await openPage(inOut("feedback/3.html"));
  expect(await feedback.textContent("body")).toContain(MARKUP);
});
