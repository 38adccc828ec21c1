import { GraderPool } from "@bingo-kit/grader/node";
import { expect, it } from "vitest";
import { movedByStyle } from "./testing.ts";

it("lets no style move a score", async () => {
  expect(await GraderPool.using(2, (grader) => movedByStyle(grader, "objects", 10))).toEqual([]);
});
