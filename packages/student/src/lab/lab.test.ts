import { textsIn } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { earlierHandIns, openLab, PROGRAMS } from "../testing/lab-page.ts";
import { referenceOf } from "../testing/student-page.ts";

it("replaces several programs at once, and says what it cannot open", async (test) => {
  const lab = await openLab(test);
  const first = (await earlierHandIns()).map((files) => ({
    ...files,
    "src/Bingo.ts": `import "./helper";\n${files["src/Bingo.ts"]}`,
    "src/helper.ts": "export {};",
  }));
  await lab.chooseZips(...first);
  await lab.see("All your programs are open.");
  await lab.write({ "grid/src/GridBoard.ts": "// My board." });

  const second = await earlierHandIns();
  const { "src/Card.ts": card, ...withoutCard } = second[2];
  await lab.chooseZips(...second, { "essay.txt": card }, withoutCard);
  await lab.see("3.zip cannot be opened");
  await lab.see("4.zip cannot be opened: it holds no src/Card.ts");
  await lab.press("Replace my files");
  await lab.untilSaved();
  await lab.page.reload();
  await lab.editor.waitFor();

  const backup = await textsIn(await lab.download("Download backup"));
  expect(Object.keys(backup).filter((path) => path.includes("helper"))).toEqual([]);
  expect(backup["grid/src/GridBoard.ts"]).toBe("// My board.");
  for (const [index, id] of PROGRAMS.entries()) {
    expect(backup[`${id}/src/Bingo.ts`]).toBe(second[index]["src/Bingo.ts"]);
    expect(backup[`original/${id}/src/Bingo.ts`]).toBe(second[index]["src/Bingo.ts"]);
  }
});

it("shows a wrong board in a game, under the student's test, and step by step", async (test) => {
  const lab = await openLab(test);
  const answer = await referenceOf("lab");
  const path = "grid/src/GridBoard.ts";
  await lab.chooseZips({
    ...answer,
    [path]: answer[path].replace("[row][column]", "[column][row]"),
  });
  await lab.see("Score: 93/100");

  await lab.openTab("Play");
  await lab.see("Your boards disagree at call");
  await lab.seeIn("grid playing", /isMarked\(0, 1\) after ball 28: expected true/);
  await lab.seeIn("fields playing", "It passes your test");
  for (const width of [1150, 360]) {
    await lab.page.setViewportSize({ width, height: 740 });
    const state = lab.page.getByLabel("fields playing").locator(".state");
    expect(await state.evaluate((one) => one.scrollWidth - one.clientWidth), `${width} px`).toBe(0);
  }

  await lab.openTab("Work");
  await lab.press("Step through");
  await lab.see(/Line \d+ is about to run/);
  await lab.see("return this.card[column][row]");
});
