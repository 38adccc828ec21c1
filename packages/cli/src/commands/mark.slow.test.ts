import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { gradedClass, press, saved, shows } from "@bingo-kit/desk/testing/marking";
import { GraderPool } from "@bingo-kit/grader/node";
import { LAPTOP, needsBrowser, openPage, scrollsSideways } from "@bingo-kit/testing/browser";
import { edit } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { PATIENCE, startDesk } from "../testing/desk.ts";
import { runKit } from "../testing/run.ts";

it("marks the sample class by keyboard, and lists its copied pair", async (test) => {
  needsBrowser(test);
  const cwd = temporaryFolder();
  await runKit(["sample-class", "fields", "--out", ".", "--students", "16"], { cwd });
  const folder = join(cwd, "generated-fields-results");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect(JSON.parse(read("results.json")).similar).toEqual([{ ids: ["10003", "10005"], score: 1 }]);

  const { url, totals } = await startDesk(folder, "Ada");
  const page = await openPage(url, LAPTOP);
  await shows(page, "# Pseudocode");
  await press(page, "2 3 ArrowRight");
  await shows(page, "13 of 14 left");
  await expect.poll(async () => (await totals())[0]).toBe(106);
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByLabel("Edit One of the five parts").click();
  await page.getByLabel("Points", { exact: true }).fill("-5");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await totals())[0]).toBe(103);
  await page.getByText("Write the outputs").click();
  await shows(page, "upload.csv");
  expect(read("feedback/10001.html")).toMatch(/Total: 103\/110[^]*One of the five parts/);
  expect(read("feedback/10002.html")).toContain("pending, which is not a zero");
  expect(read("feedback/10003.html")).not.toContain("generated05");

  const report = await openPage(join(folder, "report.html"), LAPTOP);
  await report.getByRole("searchbox").fill("pending");
  await shows(report, "13 of 16");
  await report.setViewportSize({ width: 1366, height: 400 });
  await report.locator("tbody button").last().focus();
  for (let row = 0; row < 12; row++) await report.keyboard.press("Shift+Tab");
  const [header, focused] = await Promise.all(
    ["thead th", ":focus"].map((part) => report.locator(part).first().boundingBox()),
  );
  expect(focused.y).toBeGreaterThanOrEqual(header.y + header.height - 1);
  await report.getByRole("link", { name: /generated03.* and generated05/ }).click();
  await shows(report, /generated05 \(10005\): src/);
});

it("loses no mark to a second tab, a failed save or a killed server", async (test) => {
  needsBrowser(test);
  const folder = await GraderPool.using(1, gradedClass);
  const { url, server } = await startDesk(folder, "Ada");
  const page = await openPage(url, LAPTOP);
  const tab = await page.context().newPage();
  await tab.goto(url);
  for (const [one, label] of [
    [page, "Complete."],
    [tab, "Names or layout"],
  ]) {
    await one.getByLabel(label).first().check();
    await saved(one);
  }

  writeFileAtomically(
    join(folder, "marks/ada.json"),
    `${readFileSync(join(folder, "marks/ada.json"))}?`,
  );
  await page.getByLabel("Missing.").first().check();
  await shows(page, /1 change not saved: .*ada\.json/);
  edit(join(folder, "marks/ada.json"), "?", "");
  await page.getByText("Drop the one that failed").click();

  server.child.kill("SIGKILL");
  await server.ended;
  await page.getByLabel("Missing.").first().check();
  await shows(page, "1 change not saved: the desk's server does not answer");
  // As if it had died while it held the file.
  mkdirSync(join(folder, "marks/ada.json.lock"));
  const again = await startDesk(folder, "ada");
  expect(await again.totals()).toEqual([108, null, null]);
  await page.getByLabel("New address").fill(again.url);
  await page.keyboard.press("Enter");
  await expect.poll(again.totals, PATIENCE).toEqual([98, null, null]);

  await page.getByLabel("Complete.").first().check();
  await saved(page);
  expect(page.url()).not.toContain("unsaved");
  await page.reload();
  await shows(page, "Total: 108/110");
});
