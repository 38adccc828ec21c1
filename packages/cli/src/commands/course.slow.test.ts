import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { LAPTOP, needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { expect, it } from "vitest";
import { startDesk } from "../testing/desk.ts";
import { runKit } from "../testing/run.ts";

it("runs a sample course, whose overview leads from who needs help to their reports", async (test) => {
  needsBrowser(test);
  const cwd = temporaryFolder();
  const first = await runKit(["course", "new", "my course", "--sample", "--jobs", "1"], { cwd });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toMatch(
    /Waiting in fields[^]*Next[^]*upload\.csv \(fields, grid, grid quiz, objects, lab\)/,
  );
  const folder = join(cwd, "my course");
  const { students } = JSON.parse(readFileSync(join(folder, "course.json"), "utf8"));
  // The second is a day late. The third is two days late, and has two extra days.
  expect(students.slice(0, 3).map(({ totals }) => totals.grid)).toEqual([98, 88.2, 98]);
  const again = await runKit(["course", "run", "my course", "--jobs", "1"], { cwd });
  expect(again.stdout).not.toContain("Moved");

  const page = await openPage(join(folder, "course.html"), LAPTOP);
  const inNeed = () => page.locator("table").first().textContent();
  expect(await inNeed()).toMatch(/No work for objects and lab[^]*Fell from[^]*The same mistake/);
  expect(await inNeed()).toContain("1 of 4 right in the quiz on grid");
  await page.getByLabel("Section").selectOption("Monday");
  await expect.poll(inNeed).not.toContain("No work");
  const link = await page.locator("table a").first().getAttribute("href");
  expect(link).toBe("graded/fields/report.html#student=generated05");

  const handout = await openPage(join(folder, "handouts/grid.html"), LAPTOP);
  await handout.getByText("Not checked in task 1").waitFor();

  const { url } = await startDesk(join(folder, "graded/grid"), "Ada", "--section", "monday");
  const { all } = await (await fetch(`${url}view`)).json();
  expect(all.rows.map(({ id }) => id.slice(-2))).toEqual(["01", "03", "05", "07", "09"]);
});
