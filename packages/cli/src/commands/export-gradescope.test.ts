import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { WRONG } from "@bingo-kit/testing/example";
import { lendPackages } from "@bingo-kit/testing/process";
import { unzip } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it.skipIf(process.platform !== "linux")("makes an autograder that writes results", async () => {
  const root = temporaryFolder({ "submission/words.ts": WRONG });
  await runKit(["export", "gradescope", "docs/example", "--out", join(root, "a.zip")]);
  await unzip(join(root, "a.zip"), join(root, "source"));
  lendPackages(join(root, "source"));
  copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  execFileSync("bash", ["run_autograder"], { cwd: root });

  const { score, tests } = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  expect(score).toBe(70);
  expect(tests[1].output).toContain("expected 2, got 5");
});
