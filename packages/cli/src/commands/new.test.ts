import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("makes an assignment that verify proves", async () => {
  const cwd = temporaryFolder();
  expect((await runKit(["new", "my assignment"], { cwd })).status).toBe(0);
  expect(await runKit(["verify", "my assignment", "--jobs", "1"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("✓ 1 seeded mistake caught"),
  });
});
