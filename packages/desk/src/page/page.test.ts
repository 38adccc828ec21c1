import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GraderPool } from "@bingo-kit/grader/node";
import { LAPTOP, needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { MARKUP } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { gradedClass, openDesk, saved, shows } from "../testing/marking.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

it("comments on a line, and fixes and regrades", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass(grader);
  const page = await openPage((await openDesk(grader, folder, "Ada")).url, LAPTOP);
  await page.getByRole("button", { name: /^b/ }).click();
  await page.getByText(`// ${MARKUP}`).click();
  await page.getByLabel("Comment", { exact: true }).fill(`Why ${MARKUP}?`);
  await page.keyboard.press("Enter");
  await page.locator("#phrases option").waitFor({ state: "attached" });

  await page.getByLabel("Order").selectOption("One error cost most");
  await page.getByRole("heading", { name: "c", exact: true }).waitFor();
  await page.getByText("Fix and regrade").click();
  await page.getByLabel("src/words.ts").press("Control+End");
  await page.keyboard.type("} // typed in a burst", { delay: 10 });
  await shows(page, "With this fix: 100/100");
  await page.getByLabel("Reason").fill("A brace was missing.");
  await page.keyboard.press("Enter");
  await page.getByLabel("Complete.").first().check();
  await shows(page, "Total: 105/110");
  await shows(page, "// typed in a burst");

  await page.getByText("Write the outputs").click();
  await shows(page, "grades.csv");
  await shows(await openPage(join(folder, "feedback/b.html")), `Why ${MARKUP}?`);
  expect(readFileSync(join(folder, "feedback/c.html"), "utf8")).toMatch(
    /A brace was missing[^]*<ins>/,
  );

  await page.getByText("Fix and regrade").click();
  await page.getByText("Remove the saved fix").dblclick();
  await shows(page, "Total: 10/110");
  await page.keyboard.press("u");
  await shows(page, "Total: 105/110");
  await page.getByText("History of the total").click();
  await shows(page, /105 -> 10, by a fix.*at Ada's desk/);
});

it("forgives a slip of the hand", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass(grader);
  const { url, rows } = await openDesk(grader, folder, "Ada");
  const page = await openPage(url, LAPTOP);
  const own = async () => (await saved(page), (await rows()).map((row) => row.own));
  await page.getByLabel("Complete.").first().dblclick();
  await shows(page, "Total: 110/110");
  await shows(page, "The outputs are older than the marks");

  await page.getByText("Fix and regrade").click();
  await shows(page, "These files gain no points");
  await page.getByText("Cancel").dblclick();
  await page.getByText("Add an item").first().click();
  for (const key of [..."222", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("Too long.\n");
  await page.getByLabel("Points", { exact: true }).fill("2");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: /-2 Too long/ }).waitFor();
  await page.getByText("const pieces").click();
  await page.keyboard.type("1n");
  await page.getByRole("heading", { name: "a", exact: true }).click();
  await shows(page, "Not sent yet");
  expect((await own())[0]).toMatchObject({ items: ["prose-complete"], comments: [] });
  await page.getByLabel("Comment", { exact: true }).press("Escape");

  for (const key of "2n1") await page.keyboard.press(key);
  await expect
    .poll(own)
    .toMatchObject([{ items: ["prose-missing"] }, { items: ["prose-complete"] }, undefined]);
  for (const key of "uuu") await page.keyboard.press(key);
  await expect.poll(own).toMatchObject([{ items: ["prose-complete"] }, undefined, undefined]);
  expect(readFileSync(join(folder, "rubric.yaml"), "utf8")).not.toContain("Too long");
});
