import { GraderPool } from "@bingo-kit/grader/node";
import { expect, it } from "vitest";
import { movedByStyle } from "./testing.ts";

it.each(["grid", "fields", "objects"])("lets no style move a score of %s", async (id) => {
  expect(await GraderPool.using(2, (grader) => movedByStyle(grader, id, 100))).toEqual([]);
});
