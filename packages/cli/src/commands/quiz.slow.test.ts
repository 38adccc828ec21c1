import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("prints each student's sheet on two sides, of A4 and of Letter", async (test) => {
  needsBrowser(test);
  const cwd = temporaryFolder();
  await runKit(["sample-class", "fields", "--out", ".", "--students", "12"], { cwd });
  const folder = join(cwd, "generated-fields-results");
  await runKit(["quiz", folder]);
  const page = await openPage(join(folder, "quiz/sheets.html"));
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(2 * 11);
  }
});
