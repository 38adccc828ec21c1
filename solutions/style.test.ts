import { GraderPool } from "@bingo-kit/grader/node";
import { expect, it } from "vitest";
import { tryStyles } from "./style-trials.ts";

it("lets no style move a score, though each one changes the program", async () => {
  const outcome = await GraderPool.using(1, (grader) => tryStyles(grader, "fields", 10));
  expect(outcome).toEqual({ moved: [], untried: [] });
});
