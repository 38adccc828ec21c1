import { readFileSync } from "node:fs";
import { join } from "node:path";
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

it("puts a fault in task 3 before the tasks that are not begun", async (test) => {
  const student = await open(test, builtIn("grid"));
  const headings = student.page.locator(".to-fix h2");
  await student.see("Not begun");
  expect(await headings.allInnerTexts()).toEqual(["Next to write"]);
  const starter = readFileSync(join(builtIn("grid"), "starter/src/Bingo.ts"), "utf8");
  for (const body of ["return 0;", "return card[9][9];", "for (;;);"]) {
    await student.write({ "src/Bingo.ts": starter.replace(/throw .*Task 3.*/, body) });
    await student.score();
    expect(await headings.allInnerTexts(), body).toEqual(["First thing to fix", "Next to write"]);
    expect(await student.page.locator(".to-fix").first().innerText()).toContain("checkForWin");
  }
});

it("takes input that is typed before the prompt, or pasted", async (test) => {
  const student = await open(test, EXAMPLE);
  const { page } = student;
  await student.write({
    [WORDS]: `import { createInterface } from "node:readline";
      createInterface(process.stdin).on("line", (line) => console.log("got " + line + "."));`,
  });
  await student.openTab("Run");
  await page.getByLabel("File to run").selectOption(WORDS);
  await page.context().grantPermissions(["clipboard-write"]);
  await student.press("Run");
  await page.keyboard.type("early\nt");
  await page.evaluate(() => navigator.clipboard.writeText("wo\r\nthree\nfo"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.type("ur\n");
  await student.see("got four.");
  const output = await page.getByRole("log").innerText();
  expect(output.match(/(?<=got ).*(?=\.)/g)).toEqual(["early", "two", "three", "four"]);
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

it("takes an answer to a quiz's question, and replays to the step that decides it", async (test) => {
  const student = await open(test, builtIn("objects"));
  const { page } = student;
  await student.see("Next to write");
  expect(await page.getByText("Test yourself").count()).toBe(0);
  await student.write(await referenceOf("objects"));
  await student.press("Test yourself");
  await page.getByLabel("Your answer").fill("-1");
  await page.keyboard.press("Enter");
  await student.see("Not quite.");
  expect(await student.barriers()).toEqual([]);
  await student.press("Show me the step");
  await student.see("Test yourself. The answer:");
  await page.getByRole("button", { name: "Over a call" }).waitFor();
  await page.getByRole("tab", { name: "Checks" }).click();
  await student.see("All public checks pass");
});
