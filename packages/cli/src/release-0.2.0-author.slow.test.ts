// Release 0.2.0 wrote these in its clone, with `new my-assignment` and `new corners --from grid`.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { lendPackages, Process } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { unpacked } from "./testing/release.ts";
import { runKit } from "./testing/run.ts";

it.each(["my-assignment", "corners"])("verifies and type-checks %s", async (folder) => {
  const cwd = await unpacked("authors-folders.zip");
  const proof = await runKit(["verify", folder, "--seeds", "1", "--pairs", "0"], { cwd });
  expect(proof.status, proof.stdout + proof.stderr).toBe(0);

  // Its tsconfig.json finds the kit's types by their paths in a clone.
  lendPackages(cwd);
  symlinkSync(join(REPOSITORY, "packages"), join(cwd, "packages"), "junction");
  const types = await new Process(["node_modules/typescript/bin/tsc", "-p", folder], { cwd }).ended;
  expect(types).toMatchObject({ status: 0, stdout: "" });
});
