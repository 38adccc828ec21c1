// Each JSON file is all that a browser held after release 0.2.0's page was used in it: first
// under a username, and then as the student's own computer.
import { join } from "node:path";
import { LabPage, openLab } from "@bingo-kit/student/testing/lab-page";
import { StudentPage, writePage } from "@bingo-kit/student/testing/student-page";
import { needsBrowser } from "@bingo-kit/testing/browser";
import { builtIn } from "@bingo-kit/testing/repository";
import { textsIn } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import labStorage from "../fixtures/release-0.2.0/lab-storage.json";
import pageStorage from "../fixtures/release-0.2.0/page-storage.json";
import { openWithStorage } from "./testing/browser-storage.ts";
import { RELEASE } from "./testing/release.ts";

const PLACES = [
  { place: "on a student's own computer", username: "Ada", suffix: "" },
  { place: "under a username", username: "Élève 1", suffix: "@élève 1" },
];

async function sitDown(assignment, storage, { username, suffix }) {
  const page = await openWithStorage(await writePage(builtIn(assignment)), storage);
  const student = new StudentPage(page);
  await student.giveName(username);
  if (!suffix) await student.press("It is mine: copy it");
  await page.locator(".cm-content").first().waitFor();
  return student;
}

/** The stored texts whose paths begin so, by the rest of their paths. */
function storedTexts(storage, database, beginning = "") {
  return Object.fromEntries(
    Object.entries(storage.databases[database].stores.files)
      .filter(([path]) => path.startsWith(beginning))
      .map(([path, { text }]) => [path.slice(beginning.length), text]),
  );
}

function storedVersions(storage, database) {
  return Object.values(storage.databases[`${database}:versions`].stores.versions).flatMap(
    ({ versions }) => versions.map(({ text }) => text),
  );
}

async function offeredVersions(student) {
  await student.page.getByRole("button", { name: "Earlier versions" }).first().click();
  const dialog = student.page.getByRole("dialog");
  const choice = dialog.getByLabel("Version", { exact: true });
  await choice.waitFor();
  const count = await choice.locator("option").count();
  const texts = [];
  for (let index = 0; index < count; index++) {
    await choice.selectOption({ index });
    texts.push(await dialog.locator("pre").textContent());
  }
  return texts;
}

it.for(PLACES)("the page opens the work kept $place", async (place, test) => {
  needsBrowser(test);
  const student = await sitDown("grid", pageStorage, place);
  const database = `bingo-kit:grid${place.suffix}`;

  const backup = await textsIn(await student.download("Download backup"));
  expect(backup).toMatchObject(storedTexts(pageStorage, database));
  // Two are of the open file, and one is of a file that was deleted.
  const versions = storedVersions(pageStorage, database);
  expect(versions).toHaveLength(3);
  expect(await offeredVersions(student)).toEqual(expect.arrayContaining(versions));
});

it("shows unnamed work before it is copied, and leaves it for its owner", async (test) => {
  needsBrowser(test);
  const page = await openWithStorage(await writePage(builtIn("grid")), pageStorage);
  const student = new StudentPage(page);
  const unnamed = storedTexts(pageStorage, "bingo-kit:grid");
  const named = storedTexts(pageStorage, "bingo-kit:grid@élève 1");
  const versions = storedVersions(pageStorage, "bingo-kit:grid");

  await page.getByLabel("Show me the work").check();
  await student.giveName("Élève 1");
  expect(await page.locator("pre").textContent()).toBe(unnamed["src/Bingo.ts"]);
  expect(await student.barriers()).toEqual([]);
  await student.press("It is mine: copy it");
  expect(await offeredVersions(student)).toEqual(
    expect.arrayContaining([named["src/Bingo.ts"], ...versions.slice(0, 2)]),
  );

  await page.reload();
  await student.giveName("Bo");
  await student.press("Start afresh");
  expect(await student.editor.innerText()).not.toContain("On my own computer");

  await page.reload();
  await student.giveName("Ada");
  await student.press("It is mine: copy it");
  expect(await textsIn(await student.download("Download backup"))).toMatchObject(unnamed);
  expect(await offeredVersions(student)).toEqual(expect.arrayContaining(versions));
});

it.for(PLACES)("the lab opens the work kept $place", async (place, test) => {
  needsBrowser(test);
  const lab = new LabPage((await sitDown("lab", labStorage, place)).page);
  const database = `bingo-kit-lab${place.suffix}`;
  const { "name.txt": name, ...answers } = storedTexts(labStorage, database, "answers/");
  const originals = storedTexts(labStorage, database, "original/");

  const backup = await textsIn(await lab.download("Download backup"));
  expect(backup).toMatchObject({ ...originals, ...storedTexts(labStorage, database, "edited/") });
  for (const [path, text] of Object.entries(originals))
    expect(backup[`original/${path}`], path).toBe(text);
  for (const answer of Object.values(answers)) expect(backup["ANSWERS.md"]).toContain(answer);
  expect(Object.keys(backup).filter((path) => /^(edited|answers|handout)\//.test(path))).toEqual(
    [],
  );

  await lab.untilSaved();
  await lab.page.reload();
  await lab.giveName(place.username);
  await lab.editor.waitFor();
  expect(await textsIn(await lab.download("Download backup"))).toEqual(backup);
  expect(await lab.page.getByLabel("Your name").inputValue()).toBe(name);
  const [version] = storedVersions(labStorage, database);
  await lab.openTab("grid/src/Bingo.ts");
  expect(await offeredVersions(lab)).toContain(version);
});

it("the lab opens its hand-in again", async (test) => {
  const handIn = join(RELEASE, "lab-submission.zip");
  const lab = await openLab(test);
  await lab.page.locator("input[type=file]").setInputFiles(handIn);
  await lab.see("All your programs are open.");

  const released = await textsIn(handIn);
  expect(await textsIn(await lab.download("Download backup"))).toMatchObject({
    ...released,
    "ANSWERS.md": expect.stringContaining(released["ANSWERS.md"]),
    "handout-version.txt": expect.any(String),
  });
});
