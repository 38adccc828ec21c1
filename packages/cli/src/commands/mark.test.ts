import { temporaryFolder } from "@bingo-kit/basics/testing";
import { gradedClass } from "@bingo-kit/desk/testing/marking";
import { GraderPool } from "@bingo-kit/grader/node";
import { expect, it } from "vitest";
import { startDesk } from "../testing/desk.ts";
import { runKit } from "../testing/run.ts";

it("shares a class out", async () => {
  const folder = await GraderPool.using(1, gradedClass);
  const desks = await Promise.all(
    ["1/2", "2/2"].map((share) => startDesk(folder, "Cy", "--share", share)),
  );
  const shared = (await Promise.all(desks.map(({ rows }) => rows()))).flat();
  expect(shared.map(({ id }) => id).sort()).toEqual(["a", "b", "c"]);
});

it("says what to do with a folder that holds no class", async () => {
  expect(await runKit(["mark", temporaryFolder(), "--as", "Ada"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Run grade-class"),
  });
});
