import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { CORNERS, openLab } from "@bingo-kit/student/testing/lab-page";
import { referenceOf } from "@bingo-kit/student/testing/student-page";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { MARKUP } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { startDesk } from "../testing/desk.ts";
import { runKit } from "../testing/run.ts";

it(
  "plays three programs, checks the change to each, keeps it, and hands it in",
  { timeout: 300_000 },
  async (test) => {
    needsBrowser(test);
    const { path, page, open, sees } = await openLab();
    expect(readFileSync(path, "utf8")).not.toMatch(
      /rowSum|isRowFull|completeLines|wins-only-on-lines/,
    );
    const works = await Promise.all(Object.keys(CORNERS).map(referenceOf));
    works[2]["src/Card.ts"] = works[2]["src/Card.ts"]
      .replace("private readonly marks", "#marks")
      .replaceAll("this.marks", "this.#marks");
    const inFolders = Object.keys(CORNERS).flatMap((id, at) =>
      Object.entries(works[at]).map(([name, text]) => [`term/${id}/${name}`, text]),
    );
    await open(Object.fromEntries(inFolders));
    await sees("fields playing", "bNum1");
    await sees("objects playing", "#marks");
    for (const id of Object.keys(CORNERS))
      await sees(`${id} playing`, "It passes its public checks");
    await sees("grid playing", "No win yet");
    await page.getByRole("button", { name: "Jump to the win" }).click();
    for (const id of ["grid", "fields"]) await sees(`${id} playing`, "★ Wins at call");
    expect(await page.getByText(/departs|The page made these marks/).count()).toBe(0);

    // A column is complete before the row, and in objects it is no win.
    const card = "1 16 31 46 61 2 17 32 47 62 3 18 33 48 63 4 19 34 49 64 5 20 35 50 65";
    await page.goto(`${page.url().split("#")[0]}#card=${card}&calls=1 2 3 4 5 16 31 46 61&step=9`);
    await sees("objects playing", "★ Wins at call 9");
    expect(await page.getByLabel("objects playing").locator(".winning").allTextContents()).toEqual([
      "1",
      "16",
      "31",
      "46",
      "61",
    ]);

    for (const [at, [id, [file, find, replacement]]] of Object.entries(CORNERS).entries()) {
      await sees(`${id} changed`, "You have not changed");
      await page.getByLabel(`Files of ${id}`).getByText(file.slice(4), { exact: true }).click();
      await page.getByLabel(`${id} ${file}`).press("ControlOrMeta+a");
      await page.keyboard.insertText(works[at][file].replace(find, replacement));
      await sees(`${id} changed`, "✓ Four corners win");
    }
    await page.getByLabel("Your name").fill(MARKUP);
    await page.getByLabel("In which program").fill("In grid.\n## It has one function for it.");
    await page.locator('.storage:not([aria-busy="true"])').waitFor();
    await page.reload();
    await sees("grid changed", "+1 -1 in 1 file");

    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save as a page" }).first().click();
    const saved = join(temporaryFolder(), "saved.html");
    await (await saving).saveAs(saved);
    const text = await (await openPage(saved)).textContent("main");
    expect(text).toContain(MARKUP);
    expect(text.match(/✓ Four corners win/g)).toHaveLength(3);
    expect(text).toMatch(
      /Marking a number[^]*function drawNewBall[^]*Finding a win[^]*private isRowFull/,
    );

    await page.getByRole("button", { name: "Hand in" }).click();
    const handingIn = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download lab-submission.zip" }).click();
    const cwd = temporaryFolder();
    const zip = join(cwd, "in/ada.zip");
    await (await handingIn).saveAs(zip);
    await runKit(["grade-class", "lab", "in", "--out", "out"], { cwd });
    const [student] = JSON.parse(readFileSync(join(cwd, "out/results.json"), "utf8")).students;
    expect(student).toMatchObject({ pending: true, doubts: [], report: { score: 100, notes: [] } });
    const desk = await openPage((await startDesk(join(cwd, "out"), "Ada")).url);
    await desk.getByText("It has one function for it.").waitFor();
    expect(await desk.locator(".file ins").allTextContents()).toHaveLength(3);

    const again = await openLab();
    await again.page.getByLabel("Your zips").setInputFiles(zip);
    await again.sees("grid changed", "+1 -1 in 1 file");
    expect(await again.page.getByLabel("In which program").inputValue()).toContain("one function");
  },
);
