import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/files";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { needsBrowser, openPage, scrollsSideways } from "../testing/browser.ts";
import { PATIENCE, startDesk } from "../testing/desk.ts";
import { edit, exampleWith, RIGHT, WRONG } from "../testing/example.ts";
import { runKit } from "../testing/run.ts";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const MARKUP = "</script><img src=x onerror=alert(1)>";
const MANUAL = '"manual": [{ "id": "prose", "file": "src/words.ts", "maxPoints": 10 }], "tasks"';

async function gradedClass() {
  const cwd = temporaryFolder({
    "in/a/words.ts": RIGHT,
    "in/b/words.ts": `// ${MARKUP}\n${WRONG}`,
    "in/c/words.ts": RIGHT.replace(/\}\s*$/, ""),
  });
  const assignment = exampleWith([["assignment.json", '"tasks"', MANUAL]]);
  await runKit(["grade-class", assignment, "in", "--out", "out", "--jobs", "1"], { cwd });
  for (const folder of [join(cwd, "in"), assignment]) rmSync(folder, { recursive: true });
  return join(cwd, "out");
}

async function openDesk(folder, marker, ...flags) {
  const { server, url, post } = await startDesk(folder, marker, ...flags);
  const rows = async () => (await (await fetch(`${url}view`)).json()).all.rows;
  const give = async (id, item, isOn = true) => {
    const { work } = (await rows()).find((row) => row.id === id);
    expect((await post("save", { kind: "item", id, work, item, isOn })).status).toBe(200);
  };
  const totals = async () => (await rows()).map(({ total }) => total);
  return { server, url, post, rows, give, totals };
}

const saved = (page) => page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
const shows = (page, text) => page.getByText(text).first().waitFor();

it("marks the sample class by keyboard, and lists its copied pair", async (test) => {
  needsBrowser(test);
  const cwd = temporaryFolder();
  await runKit(["sample-class", "fields", "--out", ".", "--students", "16"], { cwd });
  const folder = join(cwd, "generated-fields-results");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect(JSON.parse(read("results.json")).similar).toEqual([{ ids: ["10003", "10005"], score: 1 }]);

  const { url, totals } = await openDesk(folder, "Ada");
  const page = await openPage(url, LAPTOP);
  await shows(page, "# Pseudocode");
  for (const key of "23n") await page.keyboard.press(key);
  await shows(page, "13 of 14 left");
  await expect.poll(async () => (await totals())[0]).toBe(106);
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByLabel("Edit One of the five parts").click();
  await page.getByLabel("Points", { exact: true }).fill("-5");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await totals())[0]).toBe(103);
  await page.getByText("Write the outputs").click();
  await shows(page, "upload.csv");
  expect(read("feedback/10001.html")).toMatch(/Total: 103\/110[^]*One of the five parts/);
  expect(read("feedback/10002.html")).toContain("pending, which is not a zero");
  expect(read("feedback/10003.html")).not.toContain("generated05");

  const report = await openPage(join(folder, "report.html"), LAPTOP);
  await report.getByRole("searchbox").fill("pending");
  await shows(report, "13 of 16");
  await report.setViewportSize({ width: 1366, height: 400 });
  await report.locator("tbody button").last().focus();
  for (let row = 0; row < 12; row++) await report.keyboard.press("Shift+Tab");
  const [header, focused] = await Promise.all(
    ["thead th", ":focus"].map((part) => report.locator(part).first().boundingBox()),
  );
  expect(focused.y).toBeGreaterThanOrEqual(header.y + header.height - 1);
  await report.getByRole("link", { name: /generated03.* and generated05/ }).click();
  await shows(report, /generated05 \(10005\): src/);
});

it("comments on a line, and fixes and regrades", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass();
  const page = await openPage((await openDesk(folder, "Ada")).url, LAPTOP);
  await page.getByRole("button", { name: /^b/ }).click();
  await page.getByText(`// ${MARKUP}`).click();
  await page.getByLabel("Comment", { exact: true }).fill(`Why ${MARKUP}?`);
  await page.keyboard.press("Enter");
  await page.locator("#phrases option").waitFor({ state: "attached" });

  await page.getByLabel("Order").selectOption("One error cost most");
  await page.getByRole("heading", { name: "c", exact: true }).waitFor();
  await page.getByText("Fix and regrade").click();
  await page.getByLabel("src/words.ts").press("Control+End");
  await page.keyboard.type("} // typed in a burst", { delay: 10 });
  await shows(page, "With this fix: 100/100");
  await page.getByLabel("Reason").fill("A brace was missing.");
  await page.keyboard.press("Enter");
  await page.getByLabel("Complete.").first().check();
  await shows(page, "Total: 105/110");
  await shows(page, "// typed in a burst");

  await page.getByText("Write the outputs").click();
  await shows(page, "grades.csv");
  await shows(await openPage(join(folder, "feedback/b.html")), `Why ${MARKUP}?`);
  expect(readFileSync(join(folder, "feedback/c.html"), "utf8")).toMatch(
    /A brace was missing[^]*<ins>/,
  );

  await page.getByText("Fix and regrade").click();
  await page.getByText("Remove the saved fix").dblclick();
  await shows(page, "Total: 10/110");
  await page.keyboard.press("u");
  await shows(page, "Total: 105/110");
  await page.getByText("History of the total").click();
  await shows(page, /105 -> 10, by a fix.*at Ada's desk/);
});

it("forgives a slip of the hand", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass();
  const { url, rows } = await openDesk(folder, "Ada");
  const page = await openPage(url, LAPTOP);
  const own = async () => (await saved(page), (await rows()).map((row) => row.own));
  await page.getByLabel("Complete.").first().dblclick();
  await shows(page, "Total: 110/110");
  await shows(page, "The outputs are older than the marks");

  await page.getByText("Fix and regrade").click();
  await shows(page, "These files gain no points");
  await page.getByText("Cancel").dblclick();
  await page.getByText("Add an item").first().click();
  for (const key of ["2", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("Too long.\n");
  await page.getByRole("checkbox", { name: /-2 Too long/ }).waitFor();
  await page.getByText("const pieces").click();
  await page.keyboard.type("1n");
  await page.getByRole("heading", { name: "a", exact: true }).click();
  await shows(page, "Not sent yet");
  expect((await own())[0]).toMatchObject({ items: ["prose-complete"], comments: [] });
  await page.getByLabel("Comment", { exact: true }).press("Escape");

  for (const key of "2n1") await page.keyboard.press(key);
  await expect
    .poll(own)
    .toMatchObject([{ items: ["prose-missing"] }, { items: ["prose-complete"] }, undefined]);
  for (const key of "uuu") await page.keyboard.press(key);
  await expect.poll(own).toMatchObject([{ items: ["prose-complete"] }, undefined, undefined]);
  expect(readFileSync(join(folder, "rubric.yaml"), "utf8")).not.toContain("Too long");
});

it("loses no mark to a second tab, a failed save or a killed server", async (test) => {
  needsBrowser(test);
  const folder = await gradedClass();
  const { url, server } = await openDesk(folder, "Ada");
  const page = await openPage(url, LAPTOP);
  const tab = await page.context().newPage();
  await tab.goto(url);
  for (const [one, label] of [
    [page, "Complete."],
    [tab, "Names or layout"],
  ]) {
    await one.getByLabel(label).first().check();
    await saved(one);
  }

  writeFileAtomically(
    join(folder, "marks/ada.json"),
    `${readFileSync(join(folder, "marks/ada.json"))}?`,
  );
  await page.getByLabel("Missing.").first().check();
  await shows(page, /2 changes not saved: .*ada\.json/);
  edit(join(folder, "marks/ada.json"), "?", "");
  await page.getByText("Drop the one that failed").click();

  server.child.kill("SIGKILL");
  await server.ended;
  await page.getByLabel("Missing.").first().check();
  await shows(page, "2 changes not saved: the desk's server does not answer");
  // As if it had died while it held the file.
  mkdirSync(join(folder, "marks/ada.json.lock"));
  const again = await openDesk(folder, "ada");
  expect(await again.totals()).toEqual([108, null, null]);
  await page.getByLabel("New address").fill(again.url);
  await page.keyboard.press("Enter");
  await expect.poll(again.totals, PATIENCE).toEqual([98, null, null]);
});

it("shares a class out, and holds back a total on which people disagree", async () => {
  const folder = await gradedClass();
  const [ada, bo, ...shares] = await Promise.all([
    openDesk(folder, "Ada"),
    openDesk(folder, "Bo"),
    ...["1/2", "2/2"].map((share) => openDesk(folder, "Cy", "--share", share)),
  ]);
  const shared = (await Promise.all(shares.map(({ rows }) => rows()))).flat();
  expect(shared.map(({ id }) => id).sort()).toEqual(["a", "b", "c"]);

  await Promise.all([
    ada.give("a", "prose-complete"),
    ada.give("b", "prose-complete"),
    bo.give("a", "prose-missing"),
    bo.give("b", "prose-complete"),
  ]);
  expect(await ada.totals()).toEqual([null, 80, null]);
  await bo.give("a", "prose-missing", false);
  edit(join(folder, "marks.csv"), "b,b,", "b,b,4");
  expect(await ada.totals()).toEqual([110, null, null]);
  await Promise.all([ada.give("c", "prose-complete"), ada.give("c", "style")]);
  await bo.post("save", { kind: "rubric", item: { id: "noise", points: -2, comment: "Noise." } });
  await bo.give("c", "noise");
  expect((await ada.totals())[2]).toBeNull();
  await ada.post("write", {});
  expect(readFileSync(join(folder, "report.html"), "utf8")).toContain(
    "Ada gives 10, Bo gives 10, marks.csv gives 4",
  );
});

it("answers only its own page, and writes only a student's own files", async () => {
  const folder = await gradedClass();
  const { url, post, rows } = await openDesk(folder, "Ada");
  const statusOf = async (address, headers) => {
    const [response] = await once(get(address, { headers }), "response");
    response.resume();
    return response.statusCode;
  };
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(new URL("/guess/view", url))).toBe(403);
  expect(await statusOf(url, { host: "other.example" })).toBe(403);
  expect(await statusOf(url, { origin: "http://other.example" })).toBe(403);
  expect(await statusOf(`${url}results.json`)).toBe(404);

  const [{ id, work }] = await rows();
  const response = await post("save", { kind: "fix", id, work, files: { "../../../x.ts": "" } });
  expect(await response.text()).toContain("is not one of this student's files");
  expect(await runKit(["mark", temporaryFolder(), "--as", "Ada"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Run grade-class"),
  });
});
