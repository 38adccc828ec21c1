import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesWhere, isNotBegun, ORIGINAL } from "@bingo-kit/assignment";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool(1);
afterAll(() => grader.close());
const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");

it.each(["Random.ts", "keyboard.ts"])("the lab gives the same %s as fields does", (name) => {
  expect(read(`../assignments/lab/starter/fields/src/${name}`)).toBe(
    read(`../assignments/fields/starter/src/${name}`),
  );
});

it("shows a test the call on which it rejected a right board", async () => {
  const [lab, work] = await edited("lab", [["board.hasWon(), false", "board.hasWon(), true"]]);
  const { checks } = await grader.grade(lab, work);
  // The line that threw is in the starter's own expectEqual.
  expect(isNotBegun(checks[0], lab)).toBe(false);
  expect(checks[0].message).toMatch(
    /12 +X +X +X +X[^]*hasWon\(\), and the board rightly said false/,
  );
  expect(checks.filter(({ task, points }) => task === 1 && points > 0)).toEqual([]);
});

it("describes a wrong board once it is caught, and hints at it until then", async () => {
  const { checks } = await grader.grade(...(await edited("lab", [["[4 - step]", "[step]"]])));
  expect(checks.slice(6, 8)).toMatchObject([
    { title: "testBoard catches wrong board 6: a column wins without its last cell" },
    { title: "testBoard catches wrong board 7", hint: expect.stringContaining("How many lines") },
  ]);
  expect(JSON.stringify(checks[7])).not.toContain("top right");
});

it("gives the same report whatever the originals hold", async () => {
  const [lab, { files }] = await edited("lab", [["|| hasCorners;", ";"]]);
  const without = filesWhere(files, (path) => !path.startsWith(ORIGINAL));
  const broken = { ...files, [`${ORIGINAL}grid/src/Bingo.ts`]: "main(); export function {" };
  expect(await grader.grade(lab, { files: broken, notes: [] })).toEqual(
    await grader.grade(lab, { files: without, notes: [] }),
  );
});
