import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GraderPool } from "@bingo-kit/grader/node";
import { LAPTOP, needsBrowser, openPage, scrollsSideways } from "@bingo-kit/testing/browser";
import { MARKUP } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { gradedClass, openDesk, press, saved, shows } from "../testing/marking.ts";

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
  await page.keyboard.press("Control+z");
  await shows(page, "Total: 105/110");
  await page.getByText("History (").click();
  await shows(page, /105 -> 10.*Ada removed the fix by Ada .*A brace was missing/);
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

  await press(page, "2 ArrowRight 1");
  const marked = [{ items: ["prose-missing"] }, { items: ["prose-complete"] }, undefined];
  await expect.poll(own).toMatchObject(marked);

  // Ctrl+Z is for the text while a comment is being written, even if it has all been deleted.
  await page.getByText(`// ${MARKUP}`).click();
  await press(page, "x Backspace Control+z");
  expect(await own()).toMatchObject(marked);
  await press(page, "Control+a Delete y Shift+Tab Tab z");
  expect(await page.getByLabel("Comment", { exact: true }).inputValue()).toBe("yz");
  await page.getByText("Discard").click();

  // The second undo is of another student's mark, so it only opens that student.
  await press(page, "Control+z Control+z");
  await shows(page, "Press again to undo. a: gave “Missing.”");
  expect(await own()).toMatchObject([{ items: ["prose-missing"] }, undefined, undefined]);
  await expect.poll(() => page.getByLabel("Comment", { exact: true }).inputValue()).toBe("1n");
  expect(await page.locator(".picked").innerText()).toContain("const pieces");
  await press(page, "Control+z Control+z");
  await expect.poll(own).toMatchObject([{ items: ["prose-complete"] }, undefined, undefined]);
  expect(readFileSync(join(folder, "rubric.yaml"), "utf8")).not.toContain("Too long");
  await press(page, "Control+y Control+Shift+z Control+y Control+y");
  await expect.poll(own).toMatchObject(marked);

  await press(page, "ArrowRight ArrowRight 1");
  await shows(page, "That was the last student");
  expect(await own()).toMatchObject(marked);
});

it("keeps the rubric's order, and goes on after a refusal", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass(grader);
  const { url, totals } = await openDesk(grader, folder, "Ada");
  const page = await openPage(url, LAPTOP);
  const rubric = () => readFileSync(join(folder, "rubric.yaml"), "utf8");
  const remove = async (item) => {
    await page.getByLabel(`Edit ${item}`).click();
    await page.getByText("Delete it").click();
  };
  const before = rubric();
  await remove("Complete.");
  await expect.poll(rubric).not.toContain("Complete.");
  await press(page, "Control+z");
  await expect.poll(rubric).toBe(before);

  await page.getByLabel("Complete.").first().check();
  await remove("Complete.");
  await page.getByLabel("Names or layout").first().check();
  await shows(page, "That was not saved: the item is given to 1 student");
  await expect.poll(totals).toEqual([108, null, null]);
});

it("leaves room for the work in half of a screen, and at 200%", async (test) => {
  needsBrowser(test);
  const { url } = await openDesk(grader, await gradedClass(grader), "Ada");
  for (const height of [650, 325]) {
    const page = await openPage(url, { viewport: { width: 683, height } });
    const box = await page.locator(".file").boundingBox();
    expect(box.width).toBeGreaterThan(350);
    expect(box.height).toBeGreaterThan(120);
    expect(await scrollsSideways(page)).toBe(false);
  }
});
