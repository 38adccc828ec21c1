import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { earlierHandIns, openLab, PROGRAMS } from "@bingo-kit/student/testing/lab-page";
import { referenceOf } from "@bingo-kit/student/testing/student-page";
import { openPage } from "@bingo-kit/testing/browser";
import { MARKUP } from "@bingo-kit/testing/example";
import { textsIn } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { startDesk } from "../testing/desk.ts";
import { runKit } from "../testing/run.ts";

const ANSWER = `${MARKUP}\n${"A long answer.\n".repeat(30)}One place knows what wins.`;

it("goes from three zips to the desk and the feedback", { timeout: 300_000 }, async (test) => {
  const lab = await openLab(test);
  const { page } = lab;
  const inFolders = (await earlierHandIns()).flatMap((files, index) =>
    Object.entries(files).map(([path, text]) => [`term/${PROGRAMS[index]}/${path}`, text]),
  );
  await lab.chooseZips(Object.fromEntries(inFolders));
  await lab.see("All your programs are open.");
  expect(await lab.score()).toBe("0/100");

  await lab.openTab("Compare");
  await page.getByLabel("Your text in ANSWERS.md").fill(ANSWER);
  await page.getByLabel("Your name").fill("Ada Byron");
  await lab.openTab("Work");
  const reference = Object.entries(await referenceOf("lab"));
  await lab.write(
    Object.fromEntries(reference.filter(([path]) => /^(?!original).*ts$/.test(path))),
  );
  // The last edit has not been checked yet.
  const { zip, said } = await lab.handIn();
  expect(said).not.toContain("Warning");
  const handedIn = await textsIn(zip);
  expect(Object.values(handedIn).join()).not.toContain("Ada Byron");

  await page.emulateMedia({ media: "print" });
  await lab.see("One place knows what wins.");
  const sizes = await page.locator(".change h3").allTextContents();
  expect(sizes).toEqual(PROGRAMS.map((id) => expect.stringMatching(`^${id}: \\+\\d\\d`)));
  expect(await page.getByRole("button").count()).toBe(0);

  const cwd = temporaryFolder();
  cpSync(zip, join(cwd, "in/ada.zip"));
  await runKit(["grade-class", "lab", "in", "--out", "out", "--jobs", "1"], { cwd });
  const [student] = JSON.parse(readFileSync(join(cwd, "out/results.json"), "utf8")).students;
  expect(student).toMatchObject({ pending: true, doubts: [], report: { score: 100, notes: [] } });
  const desk = await openPage((await startDesk(join(cwd, "out"), "Ada")).url);
  await desk.getByRole("heading", { name: "What the student changed" }).waitFor();
  expect((await desk.locator(".change h3").allTextContents()).sort()).toEqual(sizes.toSorted());
  const feedback = await openPage(join(cwd, "out/feedback/ada.html"));
  expect((await feedback.locator(".change h3").allTextContents()).sort()).toEqual(sizes.toSorted());
  expect(await feedback.locator("h3:has(+ .source)").allTextContents()).toEqual([
    "ANSWERS.md",
    "src/testBoard.ts",
  ]);

  const again = await openLab(test);
  await again.page.locator("input[type=file]").setInputFiles(zip);
  await again.see("All your programs are open.");
  expect(await textsIn(await again.download("Download backup"))).toEqual(handedIn);
});
