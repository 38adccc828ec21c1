import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { range } from "@bingo-kit/core";
import { GraderPool } from "@bingo-kit/grader/node";
import { builtIn } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { openLab, PROGRAMS } from "../testing/lab-page.ts";

const assignment = await loadAssignment(builtIn("lab"));
const { right, seeded } = await loadAnswers(builtIn("lab"), assignment);

it("shows no right answer as wrong, in 20 games", async (test) => {
  const lab = await openLab(test);
  const { page } = lab;
  const address = page.url();
  await lab.openTab("Play");
  for (const [index, { name, files }] of right.entries()) {
    await lab.chooseZips(files);
    if (index > 0) await lab.press("Replace my files");
    await lab.see("All your programs are open.");
    expect(await lab.score(), name).toBe("100/100");
    for (const id of PROGRAMS) await lab.seeIn(`${id} playing`, "It passes your test");

    for (const seed of range(1, 20)) {
      await page.goto(`${address}#seed=${seed}&step=75`);
      await lab.see(`Seed ${seed}.`);
      await page.locator('.game[aria-busy="false"]').waitFor();
      const verdicts = await page.getByText("★ Wins at call").allTextContents();
      expect(verdicts, `${name}, seed ${seed}`).toEqual(PROGRAMS.map(() => verdicts[0]));
      expect(await page.locator(".game .fault").allTextContents()).toEqual([]);
    }
  }
  expect(await lab.barriers()).toEqual([]);
});

it("gives each seeded mistake the score that the command gives", async (test) => {
  const lab = await openLab(test);
  await lab.chooseZips(right[0].files);
  await lab.see("All public checks pass");
  await GraderPool.using(1, async (grader) => {
    for (const { name, files } of seeded) {
      await lab.chooseZips(files);
      await lab.press("Replace my files");
      const { score } = await grader.grade(assignment, { files, notes: [] });
      await expect.poll(() => lab.score(), { message: name, timeout: 90_000 }).toBe(`${score}/100`);
    }
  });
});
