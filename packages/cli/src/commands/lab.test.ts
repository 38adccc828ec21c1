import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeZip } from "@bingo-kit/archive";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { needsBrowser, openPage } from "../testing/browser.ts";
import { runKit } from "../testing/run.ts";
import { referenceOf } from "../testing/student-page.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const CORNERS = {
  grid: [
    "src/Bingo.ts",
    "return NO_WIN;",
    "return card[0][0] + card[0][4] + card[4][0] + card[4][4] === 0 ? 4 : NO_WIN;",
  ],
  fields: [
    "src/BingoCard.ts",
    "gotBingo(): boolean {",
    "gotBingo(): boolean {\nif (this.bNum1 + this.oNum1 + this.bNum5 + this.oNum5 === 0) return true;",
  ],
  objects: [
    "src/Player.ts",
    "for (let row",
    "if ([0, 4].every((a) => card.isMarked(a, 0) && card.isMarked(a, 4))) return true;\n      for (let row",
  ],
};

async function openLab() {
  const path = join(temporaryFolder(), "lab.html");
  await runKit(["compare", "--lab", path]);
  const page = await openPage(path, { viewport: { width: 1366, height: 768 } });
  const open = (...zips) =>
    page.getByLabel("Your zips").setInputFiles(
      zips.map((files, at) => ({
        name: `${at}.zip`,
        mimeType: "application/zip",
        buffer: Buffer.from(makeZip(files)),
      })),
    );
  const sees = (place, text) =>
    page.getByLabel(place, { exact: true }).getByText(text).first().waitFor();
  return { path, page, open, sees };
}

it("plays three programs, checks the change to each, keeps it, and saves a page", async (test) => {
  needsBrowser(test);
  const { path, page, open, sees } = await openLab();
  expect(readFileSync(path, "utf8")).not.toMatch(
    /rowSum|isRowFull|completeLines|wins-only-on-lines/,
  );
  const works = await Promise.all(Object.keys(CORNERS).map(referenceOf));
  await open(...works);
  await sees("fields playing", "bNum1=");
  await sees("objects playing", "[ false, false, false, false, false ]");
  await sees("objects playing", /Bingo \{[^]*Player \{[^]*Card \{/);
  await sees("grid playing", "No win yet");
  await page.getByRole("button", { name: "Jump to the win" }).click();
  for (const id of ["grid", "fields"]) await sees(`${id} playing`, "★ Wins at call");
  expect(await page.getByText("departs").count()).toBe(0);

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
    await sees(`${id} changed`, "This card must win");
    await page.getByLabel(`Files of ${id}`).getByText(file.slice(4), { exact: true }).click();
    await page.getByLabel(`${id} ${file}`).press("ControlOrMeta+a");
    await page.keyboard.insertText(works[at][file].replace(find, replacement));
    await sees(`${id} changed`, "✓ Four corners win");
  }
  await page.getByLabel("Your name").fill(MARKUP);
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
    /Marking a number[^]*function drawNewBall[^]*Finding a win[^]*function isRowFull/,
  );
});

it("says where a program departs from its rules or stops, and what it cannot open", async (test) => {
  needsBrowser(test);
  const { page, open, sees } = await openLab();
  const objects = await referenceOf("objects");
  objects["src/Card.ts"] = objects["src/Card.ts"].replace(
    "markNumber(number: number): void {",
    "$& for (;;);",
  );
  await open({ "src/Bingo.ts": "export const checkForWin = () => 1;" }, objects, {
    "essay.txt": "",
  });
  await page.getByText("2.zip cannot be opened").waitFor();
  await page.keyboard.press("Escape");
  await sees("grid playing", "At call 1 it departs from its assignment's rules: it finds a win");
  await sees("objects changed", /did not finish[^]*src\/Card\.ts/);
  await page.getByRole("button", { name: "Call", exact: true }).click();
  await sees("objects playing", "did not finish");
  await page.getByRole("button", { name: "Call", exact: true }).click();
  await sees("grid playing", "★ Wins at call 1");
});

it("is not satisfied by a wrong kind of win, a first card alone, or a zip short of a file", async (test) => {
  needsBrowser(test);
  const { page, open, sees } = await openLab();
  const [grid, objects] = await Promise.all(["grid", "objects"].map(referenceOf));
  const [file, find, replacement] = CORNERS.grid;
  await open(
    {
      [file]: grid[file].replace(find, replacement).replace("return VERTICAL", "return HORIZONTAL"),
      // A helper's neighbour may share its name with another assignment's file.
      "src/parts/all.ts": 'import "./Card";',
      "src/parts/Card.ts": "export {};",
    },
    {
      ...objects,
      "src/Player.ts": objects["src/Player.ts"].replace(
        "for (let row",
        CORNERS.objects[2].replaceAll("card.", "this.cards[0]."),
      ),
    },
    { "src/Bingo.ts": objects["src/Bingo.ts"], "src/Player.ts": objects["src/Player.ts"] },
  );
  await page.getByText("2.zip cannot be opened: it holds no src/Card.ts").waitFor();
  await page.keyboard.press("Escape");
  await sees("grid changed", "This card must give 2, and checkForWin(card) gives 1.");
  await sees("objects changed", "must win, and when it is the second of Player1's three cards");
  await page.goto(`${page.url()}#calls=1 2 3 4 5 6 7 8 9 10 11 12 13 14 15`);
  await sees("grid playing", "checkForWin(card) gives 1, and must give 2.");
});
