// Whatever a marker clicks, drags or opens, the sentence that they then type changes no mark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GraderPool } from "@bingo-kit/grader/node";
import { LAPTOP, needsBrowser, openPage } from "@bingo-kit/testing/browser";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { gradedClass, openDesk, press, saved, shows } from "../testing/marking.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const SENTENCES = ["You must say how", "use 2 loops", "no, put 1 up", "(3 unused)"];
/** A digit is text from the first key only once the marker is writing. */
const AFTER_CODE = ["You must say how", "2 runs, 1 pass", "1 is unused", " 3 up"];

const lineAt = (page, at) => page.locator(".source > span").nth(at);
const openDialog = (page) => page.getByLabel("Edit Names or layout").click();

async function drag(page, from, to) {
  await lineAt(page, from).hover({ position: { x: 60, y: 5 } });
  await page.mouse.down();
  await lineAt(page, to).hover({ position: { x: 120, y: 5 } });
  await page.mouse.up();
}

/** Each of these picks the line `at`. */
const IN_CODE = {
  click: (page, at) => lineAt(page, at).click(),
  "double-click": (page, at) => lineAt(page, at).dblclick({ position: { x: 60, y: 5 } }),
  slip: (page, at) => drag(page, at, at),
  drag: (page, at) => drag(page, at, at + 1),
};
/** After each of these, the keys go to the comment. */
const BACK_TO_CODE = {
  "Enter in the dialog": (page) => openDialog(page).then(() => press(page, "Enter")),
  "Cancel in the dialog": (page) => openDialog(page).then(() => page.getByText("Cancel").click()),
  "Cancel a fix": async (page) => {
    await page.getByText("Fix and regrade").click();
    await page.keyboard.type("use 1");
    await page.getByText("Cancel").click();
  },
};
const ELSEWHERE = {
  "words in the dialog": async (page) => {
    await openDialog(page);
    await page.keyboard.type("up 3\n");
    await press(page, "Escape");
  },
  queue: (page, at) => page.locator("nav button").nth(at).click(),
  heading: (page) => page.locator("h2").click(),
  order: (page) => page.getByLabel("Order").focus(),
  checkbox: (page, at) => page.getByRole("checkbox").nth(at).focus(),
  Escape: (page) => press(page, "Escape"),
};
const GESTURES = { ...IN_CODE, ...BACK_TO_CODE, ...ELSEWHERE };

it("takes every sentence as a comment, and changes no mark", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass(grader);
  const { url, rows, post } = await openDesk(grader, folder, "Ada");
  const [, { id, work }] = await rows();
  const files = { "src/words.ts": "export const countWords = () => 2;" };
  expect((await post("save", { kind: "fix", id, work, files })).status).toBe(200);
  const page = await openPage(url, LAPTOP);
  await shows(page, "Total: pending");
  // By keys, so that there is something to undo.
  await press(page, "1 ArrowRight 2 ArrowRight 1 3");
  const marks = async () => {
    await saved(page);
    const students = (await rows()).map(({ total, own }) => [total, own.items, own.fix]);
    return [students, readFileSync(join(folder, "rubric.yaml"), "utf8")];
  };
  const before = await marks();

  const round = fc.shuffledSubarray(Object.keys(GESTURES), {
    minLength: Object.keys(GESTURES).length,
  });
  const gestures = fc.sample(round, { seed: 7, numRuns: 4 }).flat();
  const choices = fc.sample(fc.noBias(fc.tuple(fc.nat(2), fc.nat(100))), {
    seed: 7,
    numRuns: gestures.length,
  });
  for (const [turn, name] of gestures.entries()) {
    const [at, choice] = choices[turn];
    const sentences = name in ELSEWHERE ? SENTENCES : AFTER_CODE;
    const sentence = sentences[choice % sentences.length];
    await GESTURES[name](page, at);
    await page.keyboard.type(`${sentence} ${turn}`);
    await page.getByText("Not sent yet").waitFor();
    await press(page, "Enter");

    const where = name in IN_CODE ? `line ${at + 1}` : "line";
    await shows(page, `added “${sentence.trim()} ${turn}” on ${where}`);
    expect(await marks(), `${name}, then "${sentence}"`).toEqual(before);
  }
  const comments = (await rows()).flatMap(({ own }) => own.comments);
  expect(comments).toHaveLength(gestures.length);
});
