import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { playToFirstWin, randomCard, range, RULES, seededRandom, shuffled } from "@bingo-kit/core";
import { needsBrowser, openPage, scrollsSideways } from "@bingo-kit/testing/browser";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { compareDesigns } from "../comparison.ts";
import { DESIGNS } from "../designs.ts";
import { comparisonPage } from "./page.tsx";

const comparison = compareDesigns(50, 5);

/** The lines of the designs and the diffs, but for those so short that any code might have them. */
function nearAnswerLines() {
  return ["compare/changes", ...DESIGNS.map(({ id }) => `design-${id}/src`)]
    .map((folder) => join(REPOSITORY, "packages", folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => !path.endsWith(".test.ts"))
    .flatMap((path) => readFileSync(path, "utf8").split("\n"))
    .map((line) => line.replace(/^[+-]/, "").trim())
    .filter((line) => line.length > 25);
}

it("leaves the source out of the page", () => {
  const page = comparisonPage(comparison, false);
  expect(page).toContain("still carries the designs' code, minified");
  expect(page).toMatch(/Four corners win.*grid<\/strong> \+\d+ -\d+ in 2 files/);
  expect(page).not.toMatch(/<pre|rowSum|sourceMappingURL/);
  // The game needs each design's code, but not its names, types or comments, nor any of a diff.
  const lines = nearAnswerLines();
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter((line) => page.includes(line))).toEqual([]);
});

it("has the designs play a seeded game, and a typed one", async (test) => {
  needsBrowser(test);
  const html = join(
    temporaryFolder({ "page.html": comparisonPage(comparison, true) }),
    "page.html",
  );
  const rules = RULES["75-ball"];
  const random = seededRandom(5);
  const balls = shuffled(range(1, rules.balls), random);
  const players = [{ name: "Ada", cards: [randomCard(rules, random)] }];
  const { calls } = playToFirstWin(DESIGNS[0].createGame(rules, players), balls);
  const marked = players[0].cards[0].flat().filter((number) => calls.includes(number)).length;
  const page = await openPage(html, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  const status = () => page.getByRole("status").textContent();
  const count = (selector) => page.locator(selector).count();

  await page.keyboard.press("Tab");
  for (let press = 0; press <= calls.length; press++) await page.keyboard.press("Enter");
  await expect.poll(status).toBe(`Call ${calls.length}: ball ${calls.at(-1)}. Bingo!`);
  expect(await page.getByText("★ Wins on").count()).toBe(DESIGNS.length);
  for (const state of [".array td:not(.sum)", ".named-fields", ".grid:has-text('true')"]) {
    expect(await count(`${state} mark`)).toBe(marked);
  }
  expect([await count(".sum"), await count(".condition"), await count(".listing pre")]).toEqual([
    12, 12, 9,
  ]);
  expect(await page.getByLabel("objects").textContent()).toMatch(/Bingo.*Player.*Card/);
  expect(await count("#plot svg rect")).toBe(76);
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole("button", { name: "Back" }).click();
  await expect.poll(() => page.getByText("No win yet").count()).toBe(DESIGNS.length);
  await page.getByRole("button", { name: "Auto-play" }).click();
  await page.getByText("Bingo!").waitFor();
  await page.getByLabel("Rules").selectOption("75-ball-free");
  await expect.poll(() => count(".board mark")).toBe(DESIGNS.length);
  await page.getByRole("button", { name: "New seed" }).click();
  await expect.poll(() => page.textContent(".called")).not.toContain("Seed 5.");

  await page.goBack();
  await page.goBack();
  await expect.poll(() => page.getByLabel("Rules").inputValue()).toBe("75-ball");
  await page.getByText("Type a game").click();
  await page.getByLabel("Calls", { exact: true }).fill("76");
  await page.keyboard.press("Enter");
  await page.getByText('call 1 is "76"').waitFor();
  await page.getByLabel("Calls", { exact: true }).fill(players[0].cards[0][4].join(" "));
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Jump to the win" }).click();
  await page.reload();
  await page.getByText(/Call 5: .* Bingo!/).waitFor();
  for (const [width, height] of [
    [1280, 720],
    [1920, 950],
  ]) {
    await page.setViewportSize({ width, height });
    const bottoms = await page
      .locator("#game .panel:visible")
      .evaluateAll((panels) =>
        panels.map((panel) => panel.getBoundingClientRect().bottom + scrollY),
      );
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(height);
  }
  expect([
    await count(".board .winning"),
    await count(".board .latest"),
    await count(".change"),
  ]).toEqual([15, 3, 9]);
});

it("hides the conditions, the sums and the marked numbers, and reveals each", async (test) => {
  needsBrowser(test);
  const folder = temporaryFolder({ "page.html": comparisonPage(comparison, false) });
  const page = await openPage(join(folder, "page.html"));
  const card = "1 16 31 46 61 2 17 32 47 62 3 18 33 48 63 4 19 34 49 64 5 20 35 50 65";
  await page.goto(`${page.url()}#card=${card}&calls=47 20&step=1&hide=conditions,sums,numbers`);
  const reveal = (part) => page.getByRole("button", { name: `Reveal ${part}` }).click();
  const texts = (selector) => page.locator(selector).allTextContents();

  await expect.poll(() => texts(".board mark")).toEqual(["X", "X", "X"]);
  expect((await texts(".designs .panel")).join()).not.toContain("47");
  expect((await texts(".sum")).join()).not.toMatch(/\d/);
  expect(await texts(".condition")).toEqual([]);

  await reveal("sums");
  await expect.poll(() => texts(".sum")).toContain("→ 113");
  expect(await texts(".condition")).toEqual([]);
  await reveal("conditions");
  await reveal("numbers");
  await expect.poll(() => texts(".board mark")).toEqual(["47", "47", "47"]);
  expect(await texts(".condition")).toHaveLength(12);

  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("button").count()).toBe(0);
});
