import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeZip } from "@bingo-kit/archive";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { needsBrowser, openPage, scrollsSideways } from "../testing/browser.ts";
import { exampleWith } from "../testing/example.ts";
import { open, referenceOf, StudentPage, writePage } from "../testing/student-page.ts";

const WORDS = "src/words.ts";
const counting = (body) => ({
  [WORDS]: `export function countWords(text: string): number {\n${body}\n}\n`,
});

it("replays a sum that is never reset", async (test) => {
  const student = await open(test, "grid");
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

it("never loses work", async (test) => {
  const student = await open(test, "docs/example");
  const inNewTab = async (assignment) => {
    const page = await student.page.context().newPage();
    await page.goto(pathToFileURL(await writePage(assignment)).href);
    return new StudentPage(page);
  };
  await student.press("Add file");
  await student.page.getByLabel("Its name").fill("six.ts");
  await student.press("Add");
  const work = {
    "src/six.ts": "export const SIX = 6; // déjà vu",
    [WORDS]: `import { SIX } from "./six";\n${counting("return SIX;")[WORDS]}`,
  };
  await expect
    .poll(() => student.editor.evaluate((one) => one === document.activeElement))
    .toBe(true);
  await student.write(work);
  await student.page.reload();
  await student.see("return SIX");
  const { zip } = await student.handIn();

  // A newer handout gives a file of the name that the student has used.
  const newer = exampleWith([]);
  writeFileSync(join(newer, "starter/src/six.ts"), "export const SIX = 6;");
  const second = await inNewTab(newer);
  await second.openTab("my-six.ts");
  await second.see("déjà vu");
  await second.write(counting("return 7;"));
  await student.see("return 7");
  await second.page.close();
  const other = await inNewTab(exampleWith([["assignment.json", '"id": "', '"id": "other-']]));
  expect(await other.editor.innerText()).not.toContain("return 7");
  await other.page.close();

  await student.press("Clear my work");
  await student.press("Clear my work");
  await student.untilSaved();
  await student.page.reload();
  expect(await student.score()).toMatch(/^0\//);
  expect(await student.chooseZip(zip)).toContain("replace");
  await student.press("Cancel");
  expect(await student.editor.innerText()).not.toContain("SIX");
  await student.chooseZip(zip);
  await student.press("Replace my files");
  expect(readFileSync((await student.handIn()).zip)).toEqual(readFileSync(zip));

  const bad = temporaryFolder({});
  writeFileSync(join(bad, "notes.zip"), "not a zip");
  writeFileSync(join(bad, "grid.zip"), makeZip({ "Bingo.java": "" }));
  writeFileSync(join(bad, "other.zip"), makeZip({ [WORDS]: "", "handout-version.txt": "0" }));
  expect(await student.chooseZip(join(bad, "other.zip"))).toContain("on another assignment");
  await student.press("Close");
  writeFileSync(
    join(bad, "fields-backup.zip"),
    makeZip({ [WORDS]: "", "handout-version.txt": "0" }),
  );
  expect(await student.chooseZip(join(bad, "fields-backup.zip"))).toContain("it is work on fields");
  await student.press("Close");
  for (const name of ["notes.zip", "grid.zip"]) {
    expect(await student.chooseZip(join(bad, name))).toContain(`${name} cannot be opened`);
    await student.press("Close");
  }
  await student.see("return SIX");
});

it.for([
  ["refused", "IDBFactory.prototype.open"],
  ["full", "IDBObjectStore.prototype.put"],
])("says so, and goes on working, when storage is %s", async ([, method], test) => {
  const student = await open(test, "docs/example");
  await student.page.addInitScript(`${method} = () => { throw new DOMException("no") }`);
  await student.page.reload();
  await student.write(counting("return 6;"));
  expect(await student.page.getByRole("alert").innerText()).toContain("not saving your work");
  expect(await student.score()).not.toMatch(/^0\//);
});

it("gives each student at a shared computer their own work, with its earlier versions", async (test) => {
  needsBrowser(test);
  const student = new StudentPage(
    await openPage(await writePage("docs/example"), { isShared: true }),
  );
  const { page } = student;
  const sitDown = async (name) => {
    await page.goto(`${page.url()}?`);
    await page.getByLabel("Your username").fill(name);
    await page.keyboard.press("Enter");
    return student.editor.innerText();
  };
  await sitDown("ada");
  await student.write(counting("return 41;"));
  expect(await sitDown("bo")).not.toContain("41");
  expect(await sitDown(" Ada")).toContain("41");

  for (const version of ["The starter", { index: 0 }]) {
    await student.press("Earlier versions");
    await page.getByLabel("Version", { exact: true }).selectOption(version);
    await student.press("Restore");
    await student.see(version.index === 0 ? "return 41" : "throw new");
  }
});

it("shows every player's cards, their private fields, and what decides a condition", async (test) => {
  const student = await open(test, "objects");
  const files = await referenceOf("objects");
  await student.write({
    ...files,
    "src/Card.ts": files["src/Card.ts"]
      .replaceAll("private readonly marks", "#marks")
      .replaceAll("this.marks", "this.#marks"),
    "src/Bingo.ts": files["src/Bingo.ts"].replace(
      "player.isWinner()",
      "number > 0 && winners.length < 0 && player.isWinner()",
    ),
  });
  await student.see("First thing to fix");
  await student.press("Step through");
  const players = student.page.getByRole("group", { name: "this.players" });
  await players.getByText("#marks").waitFor();
  expect(await players.locator(".cell").count()).toBe(50);
  const decider = student.page.getByText("stops at winners.length < 0, which is false");
  for (let step = 0; step < 6 && !(await decider.isVisible()); step++)
    await student.press("Over a call");
  await decider.waitFor();
  await student.press("Out");
  await student.see(/The call has ended[^]*expected .Zed., got/);
});

it("plants a bug in a copy of a task that passes, and replays it", async (test) => {
  const student = await open(test, "objects");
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
