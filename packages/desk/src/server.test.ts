import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { GraderPool } from "@bingo-kit/grader/node";
import { edit } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { gradedClass, openDesk } from "./testing/marking.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

it("holds back a total on which people disagree", async () => {
  const folder = await gradedClass(grader);
  const ada = await openDesk(grader, folder, "Ada");
  const bo = await openDesk(grader, folder, "Bo");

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
    "Bo gives 10 for &quot;Complete.&quot;, marks.csv gives 4",
  );
});

it("holds back a total for which two markers give different items of one size", async () => {
  const folder = await gradedClass(grader);
  const ada = await openDesk(grader, folder, "Ada");
  const bo = await openDesk(grader, folder, "Bo");
  const item = { id: "fine", for: "prose", points: 0, comment: "Fine." };
  await bo.post("save", { kind: "rubric", item });
  await ada.give("a", "prose-complete");
  edit(join(folder, "marks.csv"), "a,a,", "a,a,10");
  expect((await ada.totals())[0]).toBe(110);
  await bo.give("a", "fine");
  expect((await ada.totals())[0]).toBeNull();
});

it("answers only its own page, and writes only a student's own files", async () => {
  const folder = await gradedClass(grader);
  const { url, post, rows } = await openDesk(grader, folder, "Ada");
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
});
