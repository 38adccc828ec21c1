import { needsBrowser, openPage, scrollsSideways } from "@bingo-kit/testing/browser";
import { EXAMPLE } from "@bingo-kit/testing/example";
import { builtIn } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { open, referenceOf, StudentPage, writePage } from "../testing/student-page.ts";

const WORDS = "src/words.ts";
const counting = (body) => ({
  [WORDS]: `export function countWords(text: string): number {\n${body}\n}\n`,
});

it("replays a sum that is never reset", async (test) => {
  const student = await open(test, builtIn("grid"));
  const { page } = student;
  const right = (await referenceOf("grid"))["src/Bingo.ts"];
  await student.write({ "src/Bingo.ts": right.replace(/(.*\n)(.*let rowSum = 0;\n)/, "$2$1") });
  await student.see("expected HORIZONTAL (1), got NO_WIN (0)");
  expect(await student.barriers()).toEqual([]);
  await student.press("Step through");

  const variable = (name) => page.getByRole("group", { name, exact: true });
  await page.getByRole("slider").press("ArrowRight");
  await student.press("Next change of row");
  expect(await variable("row").innerText()).toMatch(/1\s+was 0/);
  expect(await variable("rowSum").innerText()).toContain("186");
  await page.keyboard.press("ArrowRight");
  await student.press("Over a call");
  expect(await page.locator(".current-step").innerText()).toContain("rowSum += card[row][column]");
  expect(await variable("card").locator(".cell").count()).toBe(25);
  expect(await variable("card").locator(".used").innerText()).toBe("0");
  expect([await student.barriers(), await scrollsSideways(page)]).toEqual([[], false]);

  await student.press("Out");
  await student.see("The call has ended");
  await student.press("Back");
  await student.see("checkForWin returns 0");
  await page.locator(".current-step").click();
  await page.keyboard.type(" ");
  await student.see("First thing to fix");
});

it("gives each student at a shared computer their own work, with its earlier versions", async (test) => {
  needsBrowser(test);
  const student = new StudentPage(await openPage(await writePage(EXAMPLE), { isShared: true }));
  const { page } = student;
  await page.getByLabel("Remember me here").check();
  await student.giveName("ada");
  await student.see("There is no work here under the name ada");
  await student.press("Start afresh");
  await student.write(counting("return 41;"));

  // The next student types their name without looking.
  await page.reload();
  await student.see("Continue as ada");
  await page.keyboard.type("bo b\n");
  await student.press("Someone else");
  await student.giveName("bo");
  await student.press("Start afresh");
  expect(await student.editor.innerText()).not.toContain("41");

  await student.press("Not bo?");
  await student.giveName("adda");
  await student.press("Change the name");
  await student.giveName(" Ada");
  expect(await student.editor.innerText()).toContain("41");

  for (const version of ["The starter", { index: 0 }]) {
    await student.press("Earlier versions");
    await page.getByLabel("Version", { exact: true }).selectOption(version);
    await student.press("Restore");
    await student.see(version.index === 0 ? "return 41" : "throw new");
  }
});

it("plants a bug in a copy of a task that passes, and replays it", async (test) => {
  const student = await open(test, builtIn("objects"));
  await student.write(await referenceOf("objects"));
  await student.see("All public checks pass");
  await student.page.getByText("2. Player holds cards").click();
  await student.page.getByText("Test yourself").filter({ visible: true }).click();
  await student.see("Which line was changed");
  await student.page.getByText("The answer").click();
  await student.see(/Line \d+: .* should be/);
  await student.press("Step through it");
  await student.page.getByRole("button", { name: "Over a call" }).waitFor();
  await student.page.getByRole("tab", { name: "Checks" }).click();
  await student.see("All public checks pass");
});
