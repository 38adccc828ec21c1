import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { needsBrowser, openPage } from "../testing/browser.ts";
import { runKit } from "../testing/run.ts";

/** Set LAB_STEP to 1 to try every one. */
const STEP = Number(process.env.LAB_STEP ?? 12);
const grader = new GraderPool();
afterAll(() => grader.close());

it.for(["grid", "fields", "objects"])(
  "shows the seeded mistakes of %s that a public check catches",
  { timeout: 900_000 },
  async (id, test) => {
    needsBrowser(test);
    const folder = join(import.meta.dirname, "../../../../assignments", id);
    const assignment = await loadAssignment(folder, { publicOnly: true });
    const path = join(temporaryFolder(), "lab.html");
    await runKit(["handout", "lab", "--out", path]);
    const page = await openPage(path);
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
