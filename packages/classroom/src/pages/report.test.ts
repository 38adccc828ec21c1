import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { needsBrowser, openPage, scrollsSideways } from "@bingo-kit/testing/browser";
import { CANVAS_CLASS } from "@bingo-kit/testing/canvas-class";
import { exampleWith, MARKUP } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { gradeClass } from "../grade-class.ts";

it("has a report that sorts, searches and opens a student, with their text as text", async (test) => {
  needsBrowser(test);
  const root = temporaryFolder(CANVAS_CLASS);
  const inOut = (name) => join(root, "out", name);
  const assignment = await loadAssignment(exampleWith([["tests/hidden.ts", '"", 0', '"", 7']]));
  const options = { out: join(root, "out"), gradebook: join(root, "canvas.csv") };
  await GraderPool.using(1, (grader) =>
    gradeClass(assignment, join(root, "download.zip"), options, grader, () => undefined),
  );
  const page = await openPage(inOut("report.html"), { viewport: { width: 390, height: 800 } });
  const names = () => page.locator("#students td:first-child").allTextContents();

  expect(await page.getByLabel("70-79%: 1 student").count()).toBe(1);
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
