import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { expect, it } from "vitest";
import { readFileSync, writeFileSync } from "node:fs";
import { runKit } from "../testing/run.ts";

it("gives each student whole pieces of A4 or Letter, however large the letters", async (test) => {
  needsBrowser(test);
  const cwd = temporaryFolder();
  await runKit(["sample-class", "objects", "--out", ".", "--students", "6"], { cwd });
  const folder = join(cwd, "generated-objects-results");
  await runKit(["quiz", folder]);
  const path = join(folder, "quiz/sheets.html");
  const html = readFileSync(path, "utf8");
  for (const size of [12, 20]) {
    writeFileSync(path, html.replace("</style>", `pre, p { font-size: ${size}px }</style>`));
    const page = await openPage(path);
    const sides = await page.locator(".side h2").allTextContents();
    expect(sides.filter((_, at) => at % 2 === 0)).toEqual(sides.filter((_, at) => at % 2 === 1));
    expect(sides.length > 2 * new Set(sides).size).toBe(size === 20);
    const overfull = await page.$$eval(".side", (all) =>
      all.filter((side) => side.scrollHeight > side.clientHeight + 1),
    );
    expect(overfull).toEqual([]);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(sides.length);
    }
  }
}, 240_000);
