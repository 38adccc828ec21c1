import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { needsBrowser, openPage } from "../testing/browser.ts";
import { edit } from "../testing/example.ts";
import { gradedClass, LAPTOP, MARKUP, openDesk, saved, shows } from "../testing/marking.ts";
import { runKit } from "../testing/run.ts";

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
  for (const key of [..."222", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("Too long.\n");
  await page.getByLabel("Points", { exact: true }).fill("2");
  await page.keyboard.press("Enter");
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
