import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { StudentPage } from "@bingo-kit/student/testing/student-page";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { EXAMPLE, exampleWith } from "@bingo-kit/testing/example";
import { pathsIn } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("zips the same files as a handout", async () => {
  const cwd = temporaryFolder();
  await runKit(["start", "grid", "work"], { cwd });
  await runKit(["handout", "grid", "--out", "grid.zip"], { cwd });
  const paths = await pathsIn(join(cwd, "grid.zip"));
  expect(paths).toEqual(await pathsIn(join(cwd, "work")));
  expect(paths).toEqual(expect.arrayContaining([".gitignore", ".kit", "bingo.in"]));
});

it.each([
  ["handout", "grid"],
  ["export", "gradescope", "grid"],
])("writes no zip under the name of another kind of file, in %s", async (...command) => {
  const cwd = temporaryFolder();
  const { status, stderr } = await runKit([...command, "--out", "grid.pdf"], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("Give a name that ends in .zip");
});

it.each([
  ["handout", ["--out", "work.zip"]],
  ["handout", ["--out", "work.html"]],
  ["start", ["work"]],
])("refuses checks that grade would refuse, in %s %j", async (command, rest) => {
  const cwd = temporaryFolder();
  const assignment = exampleWith([["tests/hidden.ts", "points: 10", "points: 15"]]);
  const { status, stderr } = await runKit([command, assignment, ...rest], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("add up to 105 points");
});

it("leaves the student's own files out of an update", async () => {
  const zip = join(temporaryFolder(), "update.zip");
  await runKit(["handout", EXAMPLE, "--update", "--out", zip]);
  const paths = await pathsIn(zip);
  expect(paths).toContain("README.md");
  expect(paths).not.toContain("src/words.ts");
});

it("writes a page that grades", async (test) => {
  needsBrowser(test);
  const path = join(temporaryFolder(), "my page.html");
  expect(await runKit(["handout", EXAMPLE, "--out", path])).toMatchObject({ status: 0 });
  const student = new StudentPage(await openPage(path));
  expect(await student.score()).toBe("0/90");
});

it("writes the lab's page, as compare --lab does", async () => {
  const cwd = temporaryFolder();
  await runKit(["handout", "lab", "--out", "handout.html"], { cwd });
  await runKit(["compare", "--lab", "compare.html"], { cwd });
  const page = readFileSync(join(cwd, "handout.html"), "utf8");
  expect(page.includes("All your programs are open")).toBe(true);
  expect(page === readFileSync(join(cwd, "compare.html"), "utf8")).toBe(true);
});
