import { GraderPool } from "@bingo-kit/grader/node";
import { expect, it } from "vitest";
import { tryStyles } from "./style-trials.ts";

// No answer to grid has a private field, and none to objects has a function called main.
it.each([
  { id: "grid", untried: ["#private"] },
  { id: "fields", untried: [] },
  { id: "objects", untried: ["a farewell with digits"] },
])("lets no style move a score of $id", async ({ id, untried }) => {
  const outcome = await GraderPool.using(2, (grader) => tryStyles(grader, id, 100));
  expect(outcome).toEqual({ moved: [], untried });
});
