import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { exampleWith, HUGE_TYPE, RIGHT } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

const GRADEBOOK =
  "Student,ID,Section,Words (9)\nPoints Possible,,,10\nhuge,1,A,\nstuck,2,A,\nright,3,A,\n";

it("grades the rest of a class around work that exhausts the type checker or the clock", async () => {
  const cwd = temporaryFolder({
    "in/a_1_101_words.ts": HUGE_TYPE + RIGHT,
    "in/b_2_102_words.ts": `${RIGHT}export const stuck = (() => { for (;;) "a".padEnd(5e6).toUpperCase(); })();`,
    "in/c_3_103_words.ts": RIGHT,
    "canvas.csv": GRADEBOOK,
  });
  const args = "in --out out --gradebook canvas.csv --jobs 1".split(" ");
  const { stdout, ...ended } = await runKit(["grade-class", exampleWith([]), ...args], { cwd });
  expect(ended).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/Waiting: 1 total.*\n +stuck \(2\): the time limit decided/);
  expect(readFileSync(join(cwd, "out/upload.csv"), "utf8")).toMatch(
    /\nhuge,1,A,9.5\r\nright,3,A,10\r\n$/,
  );
});
