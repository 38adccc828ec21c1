import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it.for([{ flags: [] }, { flags: ["--no-source"] }])(
  "prints the table, and leaves the source out of the page, given $flags",
  async ({ flags }) => {
    const html = join(temporaryFolder(), "page.html");
    const { status, stdout } = await runKit(["compare", "--games", "50", "--html", html, ...flags]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /agree in all 50 games[^]*Measure +grid +fields +objects[^]*exact: 43\.546/,
    );
    expect(readFileSync(html, "utf8")).not.toMatch(/<pre|rowSum|sourceMappingURL/);
  },
);

it("writes a page on which the designs play the game that play does", async (test) => {
  needsBrowser(test);
  const html = join(temporaryFolder(), "page.html");
  const { stdout } = await runKit([
    "compare",
    "--games",
    "2000",
    "--seed",
    "5",
    "--html",
    html,
    "--source",
    "--json",
  ]);
  const { disagreements, designs } = JSON.parse(stdout);
  expect(disagreements).toBe(0);
  for (const { meanCalls, bytesPerCard } of designs) {
    expect(Math.abs(meanCalls - 43.55)).toBeLessThan(1);
    expect(bytesPerCard).toBeGreaterThan(25);
  }

  const { calls } = JSON.parse((await runKit(["play", "--seed", "5", "--json"])).stdout);
  const page = await openPage(html);
  await page.getByRole("button", { name: "Jump to the win" }).click();
  await page.getByText(`Call ${calls.length}: ball ${calls.at(-1)}. Bingo!`).waitFor();
  expect(await page.locator(".listing pre").count()).toBe(9);
  // A minifier would rename the classes that the page shows.
  expect(await page.getByLabel("objects").textContent()).toMatch(/Bingo.*Player.*Card/);
});
