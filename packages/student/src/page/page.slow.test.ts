import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE, exampleWith } from "@bingo-kit/testing/example";
import { builtIn } from "@bingo-kit/testing/repository";
import { afterAll, expect, it } from "vitest";
import { open, referenceOf, StudentPage, writePage } from "../testing/student-page.ts";
import { gradeWork } from "../testing/workspace.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const WORDS = "src/words.ts";
const counting = (body) => ({
  [WORDS]: `export function countWords(text: string): number {\n${body}\n}\n`,
});

it.for([
  ["grid", 78, /A \w+ win after \d+ picks/],
  ["fields", 82, /1.*2/],
  ["objects", 80, /Winner: Player/],
])("takes a student from the %s starter to full marks", async ([id, points, printed], test) => {
  const student = await open(test, builtIn(id));
  expect(await student.score()).toBe(`0/${points}`);
  await student.press("Hint");
  await student.see("Hint 1 of");
  await student.see("Not begun");
  expect(await student.page.getByLabel("Handout").innerText()).not.toMatch(/npm|\.md has/);
  expect((await student.handIn()).said).toMatch(/Warning: your work still fails \d+ public checks/);

  await student.write(await referenceOf(id));
  expect(await student.score()).toBe(`${points}/${points}`);
  await student.openTab("Run");
  await student.press("Run");
  const output = student.page.getByRole("log");
  await output.getByText(printed).waitFor();
  if (id === "fields") {
    const first = await output.innerText();
    await student.page.getByLabel("Keyboard input").pressSequentially("1\n1\n2\n");
    await student.see("Finished");
    expect(await output.innerText()).toContain(`${first}1\n`);
    await student.press("Run");
    await student.see("Waiting for input");
    expect(await output.innerText()).not.toBe(first);
  }

  const { zip } = await student.handIn();
  expect(await gradeWork(grader, builtIn(id), zip)).toMatchObject({
    score: 100,
    notes: [],
    handoutVersion: expect.any(String),
  });
  if (id !== "grid") return;

  await student.write({
    "src/Bingo.ts": `import { createInterface } from "node:readline";
      export const main = () => createInterface(process.stdin).on("line", (line) => console.log(line.length)).on("close", () => console.log("bye"));`,
  });
  await student.press("Run");
  await student.see("Waiting for input");
  await student.page.getByLabel("Keyboard input").fill("four");
  await student.page.keyboard.press("Enter");
  await output.getByText(/four\s+4/).waitFor();
  await student.see("Waiting for input");
  await student.press("End the input");
  await output.getByText("bye").waitFor();
});

it("helps with the code, and outlives an endless loop", async (test) => {
  const student = await open(
    test,
    exampleWith([["README.md", "# ", "<script>alert(1)</script>\n\n# "]]),
  );
  const { page, editor } = student;
  await student.see("<script>alert(1)</script>");
  await student.write(counting("int count = 0;\nreturn count;"));
  await student.press("src/words.ts:2");
  expect(await page.locator(".cm-activeLine").innerText()).toBe("int count = 0;");
  await page.locator(".cm-lintRange-error").first().hover();
  await student.press(/Write: let count: number = 0;/);
  await editor.press("End");
  await editor.pressSequentially(" text.spl");
  await page.getByRole("option", { name: "split" }).waitFor();

  await student.write(counting('console.log("<b>before</b>");\nwhile (true) text.trim();'));
  await editor.getByText("countWords").hover({ position: { x: 20, y: 5 } });
  await student.see("function countWords(text: string): number");
  await student.see("did not finish");
  await student.press("Step through");
  await student.see("only its first 10000 steps are recorded");

  await student.press("Add file");
  await page.getByLabel("Its name").fill("stuck");
  await student.press("Add");
  await student.write({
    "src/stuck.ts": 'console.error("<b>so far</b>");\nfor (;;) "a".padEnd(5e6).toUpperCase();',
  });
  await student.openTab("Run");
  await page.getByLabel("File to run").selectOption("src/stuck.ts");
  await student.press("Run");
  await page.getByRole("log").getByText("<b>so far</b>").waitFor();
  await student.press("Stop");
  await student.see("Stopped");
  const { said } = await student.handIn();
  expect(said).toContain("src/stuck.ts is left out");
  expect(await student.chooseZip(await student.download("Download backup"))).toContain(
    "src/stuck.ts",
  );
  await student.press("Cancel");

  await student.openTab("main.ts");
  const given = await editor.innerText();
  await editor.pressSequentially("changed");
  expect(await editor.innerText()).toBe(given);
});

it("never loses work", async (test) => {
  const student = await open(test, EXAMPLE);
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
  writeFileSync(join(bad, "notes.txt"), "not a zip");
  for (const [name, cause] of [
    ["notes.zip", "this is not a zip"],
    ["notes.txt", "it is not a zip"],
    ["grid.zip", "src/words.ts is missing"],
  ]) {
    const said = await student.chooseZip(join(bad, name));
    expect(said).toContain(`${name} cannot be opened`);
    expect(said).toContain(`The cause: ${cause}`);
    expect(said).not.toContain("..");
    await student.press("Close");
  }
  await student.see("return SIX");
});

it.for([
  ["refused", "IDBFactory.prototype.open"],
  ["full", "IDBObjectStore.prototype.put"],
])("says so, and goes on working, when storage is %s", async ([, method], test) => {
  const student = await open(test, EXAMPLE);
  await student.page.addInitScript(`${method} = () => { throw new DOMException("no") }`);
  await student.page.reload();
  await student.write(counting("return 6;"));
  expect(await student.page.getByRole("alert").innerText()).toContain("not saving your work");
  expect(await student.score()).not.toMatch(/^0\//);
});

it("does not say that a name has no work, when storage cannot be read", async (test) => {
  const student = await open(test, EXAMPLE);
  await student.page.addInitScript(`
    IDBFactory.prototype.open = () => { throw new DOMException("no") };
    new MutationObserver((changes) => {
      const texts = changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent));
      window.saidNoWork ||= texts.join().includes("no work here");
    }).observe(document, { childList: true, subtree: true });`);
  await student.page.reload();
  expect(await student.page.getByRole("alert").innerText()).toContain("not saving your work");
  expect(await student.page.evaluate("saidNoWork")).toBe(false);
});

it("shows every player's cards, their private fields, and what decides a condition", async (test) => {
  const student = await open(test, builtIn("objects"));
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
