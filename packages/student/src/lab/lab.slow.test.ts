import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { makeZip } from "@bingo-kit/basics";
import { GraderPool } from "@bingo-kit/grader/node";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { builtIn } from "@bingo-kit/testing/repository";
import { afterAll, expect, it } from "vitest";
import { openLab, writeLab } from "../testing/lab-page.ts";
import { referenceOf } from "../testing/student-page.ts";

/** Set LAB_STEP to 1 to try every one. */
const STEP = Number(process.env.LAB_STEP ?? 12);
const grader = new GraderPool();
afterAll(() => grader.close());

it.for(["grid", "fields", "objects"])(
  "shows the seeded mistakes of %s that a public check catches",
  { timeout: 900_000 },
  async (id, test) => {
    needsBrowser(test);
    const folder = builtIn(id);
    const assignment = await loadAssignment(folder, { publicOnly: true });
    const page = await openPage(await writeLab());
    const panel = page.getByLabel(`${id} playing`);
    const { seeded } = await loadAnswers(folder, assignment);
    for (const [at, { name, files }] of seeded.filter((_, index) => index % STEP === 0).entries()) {
      const buffer = Buffer.from(makeZip(files));
      await page.getByLabel("Your zips").setInputFiles({ name: "work.zip", mimeType: "", buffer });
      if (at > 0) await page.getByRole("button", { name: "Replace" }).click();
      const { checks } = await grader.grade(assignment, { files, notes: [] });
      const failed = checks.find(({ status }) => status !== "passed");
      await expect
        .poll(() => panel.textContent(), { message: name, timeout: 60_000 })
        .toContain(failed ? `first: ${failed.title}` : "It passes its public checks");
    }
  },
);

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
  await sees("objects playing", /It fails \d+ public checks/);
  await page.getByRole("button", { name: "Call", exact: true }).click();
  await sees("objects playing", "did not finish");
  await page.getByRole("button", { name: "Call", exact: true }).click();
  await sees("grid playing", "★ Wins at call 1");
});
